// The page's own words. The game's come from the engine.

const english = {
  loading: "Loading…",
  files: "Files",
  menuTitle: "Saves, replays and mods",
  menuHelp: "These are kept in this browser, and are the same files that the desktop game uses. You can also drop one on the game.",
  pick: "Open a file…",
  fullscreen: "Full screen",
  close: "Close",
  copied: "Copied:",
  licences: "Licences",
  workshop: "Make your own, in the workshop",
  download: "Download",
  remove: "Remove",
  save: "Save",
  replay: "Replay",
  zip: "Mod",
  screen: "The open screen",
  reload: "Try again",
  playHere: "Play here",
  getSaves: "Download saves",
  unsupported: (cause: string) => `The game could not be loaded. It needs a browser from 2023 or later, and a connection on the first visit.\n${cause}`,
  unstored: "This browser is not keeping your saves: its storage is blocked or full. You can play on, but download your save before you close this tab.",
  evicted: "The game has been opened in another tab, and goes on there.",
  died: (cause: string) => `The game crashed, and has resumed from its last save.\n${cause}`,
  staysDead: (cause: string) => `The game crashes as it starts. Your saves are safe. If you have added a mod, remove it.\n${cause}`,
  tooLarge: (megabytes: number) => `it is larger than ${megabytes} MB`,
  refused: (name: string, cause: string) => `${name} was not opened: ${cause}`,
  badLink: (cause: string) => `This link cannot be followed: ${cause}`,
  modAdded: (name: string) => `${name} has been added.`,
  saveAdded: (name: string) => `The save of ${name} has been added.`,
  saveKept: (name: string) => `The one that had that name is kept as ${name}.`,
};

const portuguese: typeof english = {
  loading: "Carregando…",
  files: "Arquivos",
  menuTitle: "Jogos salvos, replays e mods",
  menuHelp: "Eles ficam neste navegador, e são os mesmos arquivos do jogo para computador. Você também pode arrastar um até o jogo.",
  pick: "Abrir um arquivo…",
  fullscreen: "Tela cheia",
  close: "Fechar",
  copied: "Copiado:",
  licences: "Licenças",
  workshop: "Crie o seu, na oficina (em inglês)",
  download: "Baixar",
  remove: "Remover",
  save: "Jogo salvo",
  replay: "Replay",
  zip: "Mod",
  screen: "A tela aberta",
  reload: "Tentar de novo",
  playHere: "Jogar aqui",
  getSaves: "Baixar jogos salvos",
  unsupported: (cause) => `Não foi possível carregar o jogo. Ele precisa de um navegador de 2023 ou mais novo, e de conexão na primeira visita.\n${cause}`,
  unstored: "Este navegador não está guardando seus jogos: o armazenamento está bloqueado ou cheio. Você pode continuar, mas baixe o jogo salvo antes de fechar esta aba.",
  evicted: "O jogo foi aberto em outra aba, e continua lá.",
  died: (cause) => `O jogo travou, e foi retomado de onde estava salvo.\n${cause}`,
  staysDead: (cause) => `O jogo trava ao iniciar. Seus jogos salvos estão seguros. Se você adicionou um mod, remova-o.\n${cause}`,
  tooLarge: (megabytes) => `ele tem mais de ${megabytes} MB`,
  refused: (name, cause) => `${name} não foi aberto: ${cause}`,
  badLink: (cause) => `Não é possível seguir este link: ${cause}`,
  modAdded: (name) => `${name} foi adicionado.`,
  saveAdded: (name) => `O jogo salvo de ${name} foi adicionado.`,
  saveKept: (name) => `O que tinha esse nome foi guardado como ${name}.`,
};

export let words = english;
let current = "";

export function useLanguage(tag: string): void {
  if (tag === current) return;
  current = document.documentElement.lang = tag;
  words = tag.startsWith("pt") ? portuguese : english;
  for (const element of document.querySelectorAll<HTMLElement>("[data-word]")) {
    element.textContent = String(words[element.dataset.word as keyof typeof words]);
  }
  document.getElementById("screen")?.setAttribute("aria-label", words.screen);
}
