import iconv from "iconv-lite";
import { hoursBefore, READ, type SampleEntry } from "./entry.ts";
import { MAYA } from "./owner.ts";

type Letter = {
  charset: string;
  hoursAgo: number;
  name: string;
  address: string;
  subject: string;
  text: string;
};

const LETTERS: Letter[] = [
  {
    charset: "iso-8859-1",
    hoursAgo: 28.5,
    name: "Jürgen Möller",
    address: "moeller@leuchtenbau.example",
    subject: "Lieferzeit für die Pendelleuchten",
    text: "Sehr geehrte Frau Lindqvist,\n\ndie zwölf Leuchten verlassen unser Werk nächste Woche. Die größeren Schirme folgen Ende März.\n\nMit freundlichen Grüßen\nJürgen Möller",
  },
  {
    charset: "windows-1252",
    hoursAgo: 64.8,
    name: "Hélène Marchais",
    address: "helene@atelier-marchais.example",
    subject: "Devis pour les rideaux doublés",
    text: "Bonjour Maya,\n\nLe devis s’élève à 1 860 €, main-d’œuvre comprise. Dites-moi si la teinte « écume » vous convient.\n\nBien à vous,\nHélène",
  },
  {
    charset: "shift_jis",
    hoursAgo: 96.4,
    name: "森田 葵",
    address: "morita@washi-kobo.example",
    subject: "和紙の見本を発送しました",
    text: "リンドクヴィスト様\n\nご依頼の和紙の見本を五種類、本日発送いたしました。一週間ほどで届く予定です。\n\n森田",
  },
  {
    charset: "koi8-r",
    hoursAgo: 163.9,
    name: "Ольга Левина",
    address: "olga@levina-foto.example",
    subject: "Фотографии интерьера готовы",
    text: "Майя, добрый день!\n\nЯ отобрала сорок снимков. Напишите, какие из них нужны для печати.\n\nОльга",
  },
  {
    charset: "utf-8",
    hoursAgo: 47.3,
    name: "Birgitta Lindqvist",
    address: "birgitta@example.net",
    subject: "Hälsningar från ön 🌊",
    text: "Hej älskling!\n\nIsen har lagt sig i viken och grannen såg en säl i går. Ring när du får tid, och jobba inte för mycket.\n\nKram, mamma",
  },
  {
    charset: "utf-8",
    hoursAgo: 187.2,
    name: "سلمى حداد",
    address: "salma@zellige.example",
    subject: "عينات البلاط جاهزة",
    text: "مرحباً مايا،\n\nالعينات جاهزة باللونين الأزرق والأخضر، وسنرسلها يوم الاثنين.\n\nسلمى",
  },
];

/** Written out by hand because the composer writes only UTF-8. */
function rawLetter({ charset, name, address, subject, text }: Letter, date: Date): Buffer {
  const base64 = (value: string): string => iconv.encode(value, charset).toString("base64");
  const encodedWord = (value: string): string => `=?${charset}?B?${base64(value)}?=`;
  const lines = [
    `From: ${encodedWord(name)} <${address}>`,
    `To: ${MAYA}`,
    `Subject: ${encodedWord(subject)}`,
    `Date: ${date.toUTCString().replace("GMT", "+0000")}`,
    `Message-ID: <letter.${address}>`,
    "MIME-Version: 1.0",
    `Content-Type: text/plain; charset=${charset}`,
    "Content-Transfer-Encoding: base64",
    "",
    ...(base64(text.replaceAll("\n", "\r\n")).match(/.{1,76}/g) ?? []),
    "",
  ];
  return Buffer.from(lines.join("\r\n"));
}

export function languageMail(now: Date): SampleEntry[] {
  return LETTERS.map((letter) => {
    const date = hoursBefore(now, letter.hoursAgo);
    return { raw: rawLetter(letter, date), labels: READ, date };
  });
}
