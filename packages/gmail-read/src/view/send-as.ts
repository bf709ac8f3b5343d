import { unlessEmpty } from "@triptych-mcp/core/base";
import { signatureBodies } from "@triptych-mcp/core/mail/compose";
import type { SendAs } from "@triptych-mcp/core/mail/replies";
import { clip } from "../paging/fit.ts";
import type { Pager } from "../paging/pager.ts";

type SendAsView = Pick<SendAs, "address" | "name" | "signature" | "isDefault">;

/** Each address with its signature as text. Many long signatures give way to the list itself. */
export async function viewSendAs(
  all: SendAs[],
  beside: object,
  pager: Pager,
): Promise<SendAsView[]> {
  const views = await Promise.all(
    all.map(async ({ address, name, signature, isDefault }) => {
      const marked = (await signatureBodies(signature))?.text ?? "";
      const text = clip(marked.slice(marked.indexOf("\n") + 1), pager.fieldChars);
      return { address, name: unlessEmpty(name), signature: unlessEmpty(text), isDefault };
    }),
  );
  const fits = pager.fit(views, { ...beside, sendAs: [] }).length === views.length;
  return fits ? views : views.map(({ signature: _, ...view }) => view);
}
