import { number } from "./grammar";

export const share = {
  csv: { separator: ",", decimalMark: "." },
  share: {
    title: "Share",
    close: "Close",
    preview: "Preview",
    purposes: { embed: "Link and embed", export: "Export", worksheet: "Worksheet" },
    ways: { link: "Link", qr: "QR code", iframe: "iframe", script: "Script", file: "File" },
    wayNotes: {
      link: "The link holds the whole figure, and opens it on this site. Nothing is stored anywhere.",
      qr: "For the class to scan. A click on the code fills the screen.",
      iframe: "For course pages that allow no scripts, such as Canvas. It also fits on a slide.",
      script: "For your own pages and slides. Any number of figures share the one script.",
      file: "One HTML file with this figure inside. It works offline, and as an upload to Moodle or ILIAS.",
    },
    formats: { svg: "SVG", png: "PNG", tikz: "TikZ", beamer: "Beamer", tables: "Tables", csv: "CSV" },
    formatNotes: {
      svg: "A drawing that stays sharp at any size, for slides and papers.",
      png: "A picture at print resolution.",
      tikz: "For LaTeX with the package tikz. The labels take the font of your document. Put \\centering or \\noindent before the picture.",
      beamer: "The steps of the algorithm as one beamer frame: each click shows the next step.",
      tables: "Tables for LaTeX. They need no package.",
      csv: "The figure as a table, for a spreadsheet.",
    },
    studentsSee: "Beside the figure, students get",
    controls: {
      title: "Title and rules",
      modes: "The choice of mode",
      views: "The choice of view",
      cards: "Verdict and explanations",
      settings: "Size and rule settings",
      present: "The Present button",
    },
    fromStart: "Begin at the first step, not at this one",
    freshStep: "Students get this step with its question still open, and without your answer.",
    notInTex: (signs: string) =>
      `pdflatex cannot set these characters, so they appear as codes that begin with U+: ${signs}. Rename them, or use SVG or PNG.`,
    onlyDrawn: "This game has too many positions to list them all. The table holds only those that are drawn.",
    colours: "Colours",
    colourChoices: { light: "colour", mono: "black and white" },
    variants: "Variants",
    worksheetNote: "One page of exercises for each variant, and the solutions on sheets of their own.",
    reach: {
      local: "This page has no public address: a link to it works only on this computer or network.",
      none: "A link needs Kernspiel on a website. Upload kernspiel.html to one, and open it there.",
    },
    tooLong: (length: number, limit: number) =>
      `The link has ${number(length)} characters, and the limit for this is ${number(limit)}.`,
    useFile: "The file works everywhere.",
    ownScript: "The script has no public address here, so put a copy of it beside your page.",
    enlarge: "Fill the screen",
    copy: "Copy",
    copied: "Copied.",
    save: (name: string) => `Save ${name}`,
    print: "Print",
    blocked: "Download blocked? Copy it instead",
    still:
      "This is a still picture. The live figure needs JavaScript and WebAssembly, and one of them is not allowed here.",
  },
  worksheet: {
    name: "Name",
    solutions: "Solutions",
    variant: (letter: string, seed: number) => `Variant ${letter} · no. ${seed}`,
    kernel: "Mark every position in which the player to move loses.",
    grundy: "Write the Grundy value into each position.",
  },
};
