import { runInTerminal } from "@triptych-mcp/harness/terminal";
import { testRig } from "@triptych-mcp/harness/testing";
import { expect } from "vitest";

/** It is in every address, name, label, body, prompt and error. Ids have a beginning of their own. */
export const MARKER = "zqmark";
const SECRETS = new RegExp(`${MARKER}|19b0\\w{12}|r18\\d{15}|Label_\\d|harborlight|maya|@`, "i");

const HOUR = 3_600_000;
export const RECIPIENT = `${MARKER}@${MARKER}.example`;

/** A rig whose mailbox has a sample for every check. */
export async function markedRig() {
  const rig = await testRig({ movableClock: true });
  const { mailbox, hosted } = rig.sandbox;
  let hoursAgo = 40;
  const deliver = (mail, options = {}) =>
    mailbox.deliver(
      typeof mail === "string"
        ? Buffer.from(mail.replaceAll("\n", "\r\n"), "latin1")
        : {
            from: `Zoë ${MARKER} <${RECIPIENT}>`,
            subject: `${MARKER} ${hoursAgo}`,
            text: MARKER,
            ...mail,
          },
      { date: new Date(Date.now() - hoursAgo-- * HOUR), ...options },
    );
  for (let count = 0; count < 6; count++) await deliver({}, { labels: ["INBOX"] });
  await deliver({}, { labels: ["SPAM"] });
  await deliver({}, { labels: ["TRASH"] });
  await deliver({ attachments: [{ filename: `${MARKER}.csv`, content: `${MARKER},1,2` }] });
  await deliver(
    `From: mailer-daemon@${MARKER}.example\nSubject: ${MARKER}\nContent-Type: multipart/report; boundary=b\n\n--b\n\n${MARKER}\n--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; ${MARKER}\n\nAction: failed\n--b--\n`,
  );
  await deliver(
    `From: ${RECIPIENT}\nSubject: ${MARKER}\nContent-Type: text/plain; charset=iso-8859-1\n\nGrüße ${MARKER}`,
  );
  await deliver({ text: `${MARKER} & sons` }, { labels: ["INBOX", `${MARKER} label`] });
  const { threadId } = await deliver({});
  for (let count = 0; count < 6; count++) await deliver({}, { threadId });
  await deliver({ subject: `Re: ${MARKER}` }, { threadId, labels: ["DRAFT"] });
  await deliver({
    html: `<a href="https://${MARKER}.example/?id=41">${MARKER}</a><p hidden>${MARKER}</p>`,
  });
  hosted.settings.errorText = MARKER;
  return rig;
}

/** The number of one of the choices shown. */
export const choose = (shown, choice) => new RegExp(`(\\d)\\. .*\\(${choice}\\)`).exec(shown)?.[1];

/** Agrees to everything but the wait, denies where that is asked for, and otherwise allows. */
export function willing(shown, allow = "ALLOW_ONCE") {
  if (/Type yes/.test(shown)) return /two minutes/.test(shown) ? "no" : "yes";
  if (/choose DENY_ONCE/.test(shown)) return choose(shown, "DENY_ONCE");
  return choose(shown, allow) ?? choose(shown, "ALLOW_ONCE");
}

const mailOf = (mailbox) =>
  mailbox
    .messages()
    .map(({ id, threadId, labelIds, raw }) => `${id} ${threadId} ${labelIds} ${raw}`);

/**
 * Runs a self-test, in a terminal if there is a `typist`. Every run is held to the cost that it
 * stated, to a report with no secret in it, and to leaving alone what was in the mailbox.
 */
export async function selftest(rig, server, { flags = [], typist, ...launch } = {}) {
  const { mailbox, requests } = rig.sandbox;
  const before = { mail: mailOf(mailbox), labels: structuredClone(mailbox.labels()) };
  rig.sandbox.clearRequests();
  const given = { credential: "refresh", ...launch, flags: ["selftest", "--json", ...flags] };
  const { code, stdout, stderr } = await (typist
    ? runInTerminal(rig, server, given, typist)
    : rig.run(server, given.flags, given));

  expect(typist ? stdout : stdout + stderr).not.toMatch(SECRETS);
  expect(mailOf(mailbox)).toEqual(expect.arrayContaining(before.mail));
  expect(mailbox.labels()).toEqual(expect.arrayContaining(before.labels));
  const [, most, units] = /^This makes at most (\d+) requests, for at most (\d+) quota/.exec(
    stderr,
  );
  const made = requests.filter(({ name }) => name !== "token");
  expect(made.length).toBeLessThanOrEqual(Math.min(100, most));
  expect(made.reduce((sum, each) => sum + each.units, 0)).toBeLessThanOrEqual(Number(units));

  const { checks } = JSON.parse(stdout);
  const named = (wanted) =>
    checks.filter(({ result }) => result === wanted).map(({ name }) => name);
  return {
    code,
    stderr,
    checks,
    differs: named("differs"),
    notTested: checks.filter(({ result }) => result === "not tested"),
    changes: made.filter(({ applied }) => applied).map(({ name }) => name),
  };
}

/**
 * A round maps breaches to words from the checks that they must make differ, and no other may.
 * Breaches that do not touch each other share a round, since each round starts a process.
 * Between them the rounds must name every check that holds in the `sound` run.
 */
export async function expectEachToDiffer(sound, rounds, runBroken) {
  const named = (words) => sound.checks.find(({ name }) => name.includes(words))?.name ?? words;
  const seen = new Set();
  for (const round of rounds) {
    const { code, differs, checks } = await runBroken(Object.keys(round));
    const label = `${Object.keys(round)}: ${JSON.stringify(checks.filter(({ result }) => result !== "holds"))}`;
    expect.soft(new Set(differs), label).toEqual(new Set(Object.values(round).flat().map(named)));
    expect.soft(code, label).toBe(1);
    for (const name of differs) seen.add(name);
  }
  expect(sound.checks.filter(({ name, result }) => result === "holds" && !seen.has(name))).toEqual(
    [],
  );
}
