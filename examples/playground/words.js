// The page's words, in English and then in Portuguese. The library's options and their values are
// found here by name; one that is missing shows under its own name.

/** The value of --lang, the label and the tag of each language. */
export const LANGUAGES = [
  ["en", "English", "en"],
  ["pt", "Português", "pt-BR"],
];

/** @type {Record<string, [string, string]>} */
const WORDS = {
  tagline: [
    "Three grid problems, drawn in your browser. Nothing is sent anywhere.",
    "Três problemas em grade, desenhados no seu navegador. Nada é enviado.",
  ],
  language: ["Language", "Idioma"],
  subject: ["Subject", "Assunto"],
  mode: ["Show", "Mostrar"],
  picture: ["Picture", "Figura"],
  animation: ["Animation", "Animação"],
  example: ["Example", "Exemplo"],
  own: ["Your own", "O seu"],
  draft: ["Your earlier input", "Sua entrada anterior"],
  undo: ["Bring back what you had", "Recuperar o que havia"],
  unused: ["Not used in this view", "Sem uso nesta vista"],
  faulty: ["⚠ cannot be read", "⚠ com erro"],
  faultyCases: ["Cases that cannot be read:", "Casos com erro:"],
  open: ["Open a file", "Abrir arquivo"],
  input: ["Input", "Entrada"],
  paste: ["Paste your input here", "Cole a entrada aqui"],
  more: ["More options", "Mais opções"],
  default: ["Default", "Padrão"],
  download: ["Download", "Baixar"],
  player: ["Player", "Reprodutor"],
  copyLink: ["Copy link", "Copiar link"],
  copyCommand: ["Copy command", "Copiar comando"],
  savePage: ["Save this page", "Salvar esta página"],
  command: ["Command", "Comando"],
  copied: ["Copied", "Copiado"],
  notCopied: [
    "The browser did not allow copying. Select the command or the address, and copy it.",
    "O navegador não permitiu copiar. Selecione o comando ou o endereço e copie.",
  ],
  licences: ["Licences", "Licenças"],
  working: ["Working…", "Calculando…"],
  cancel: ["Cancel", "Cancelar"],
  cancelled: ["Cancelled.", "Cancelado."],
  failed: ["Nothing could be drawn.", "Não foi possível desenhar."],
  stale: ["This picture is out of date.", "Esta figura está desatualizada."],
  quick: ["Find any solution quickly", "Achar logo uma solução qualquer"],
  retry: ["Draw again", "Desenhar de novo"],
  noAnimation: ["There is no animation for these options:", "Não há animação com estas opções:"],
  line: ["Line", "Linha"],
  column: ["column", "coluna"],
  outOfMemory: [
    "The browser ran out of memory. Ask for less, or run the command on your computer.",
    "A memória do navegador acabou. Peça menos ou rode o comando no seu computador.",
  ],
  crashed: ["gridreel failed:", "O gridreel falhou:"],
  tooLarge: [
    "the picture is too large to show here. Ask for a smaller one, or download it.",
    "a figura é grande demais para aparecer aqui. Peça uma menor ou baixe-a.",
  ],
  takesNoFile: [
    "A curve takes no file. Choose Transformations or Sokoban, and drop it again.",
    "Uma curva não usa arquivo. Escolha Transformações ou Sokoban e solte-o de novo.",
  ],
  needsMoves: ["Type the moves to compare here.", "Digite aqui os movimentos a comparar."],
  needsIteration: ["Type an iteration, such as 3.", "Digite uma iteração, como 3."],
  cellsOrIteration: [
    "Exact cells replace the iteration and the sides. Empty this field, or those.",
    "As células exatas substituem a iteração e os lados. Esvazie este campo ou aqueles.",
  ],
  hilbertIsSquare: [
    "Hilbert's curve is for squares. Give only an iteration.",
    "A curva de Hilbert é para quadrados. Dê apenas a iteração.",
  ],
  severalStills: [
    "Several steps are not one picture. Choose Animation, or download the PDF.",
    "Vários passos não são uma só figura. Escolha Animação ou baixe o PDF.",
  ],

  "subject peano": ["Peano", "Peano"],
  "subject transform": ["Transformations", "Transformações"],
  "subject sokoban": ["Sokoban", "Sokoban"],

  "example square": ["The square", "O quadrado"],
  "example rectangle": ["A 16 × 9 rectangle", "Um retângulo 16 × 9"],
  "example grid": ["Exactly 15 × 12 cells", "Exatamente 15 × 12 células"],
  "example interval": ["Where t = 0.3 lands", "Onde cai t = 0,3"],
  "example hilbert": ["Hilbert's curve", "A curva de Hilbert"],
  "example turn": ["A quarter turn", "Um quarto de volta"],
  "example mirror": ["A mirror and a turn", "Reflexão e rotação"],
  "example none": ["Nothing works", "Nada serve"],
  "example warehouse": ["The cat's warehouse", "O armazém do gato"],
  "example maps": ["More maps with doors", "Mais mapas com portas"],
  "example classic": ["Classic levels", "Níveis clássicos"],

  n: ["Iteration", "Iteração"],
  l: ["Across", "Largura"],
  w: ["Up", "Altura"],
  case: ["Case", "Caso"],
  view: ["View", "Vista"],
  theme: ["Theme", "Tema"],
  size: ["Size", "Tamanho"],
  cells: ["Exact cells", "Células exatas"],
  curve: ["Curve", "Curva"],
  at: ["Value of t", "Valor de t"],
  point: ["Point", "Ponto"],
  moves: ["Moves", "Movimentos"],
  optimize: ["Fewest", "Minimizar"],
  "max-states": ["Search budget", "Limite da busca"],
  "input-format": ["Kind of input", "Tipo de entrada"],
  symbols: ["Own letters", "Letras próprias"],
  "text-scale": ["Text scale", "Escala do texto"],
  dpi: ["Resolution", "Resolução"],
  background: ["Background", "Fundo"],
  title: ["Title", "Título"],
  subtitle: ["Subtitle", "Subtítulo"],
  bare: ["Drawing alone", "Só o desenho"],
  from: ["First iteration", "Primeira iteração"],
  color: ["Colours", "Cores"],
  stroke: ["Line width", "Espessura"],
  corners: ["Corners", "Cantos"],
  step: ["Step", "Passo"],
  tile: ["Tile size", "Tamanho da casa"],
  "no-trail": ["No routes", "Sem trajetos"],
  route: ["Route", "Trajeto"],
  coordinates: ["Coordinates", "Coordenadas"],
  "skip-blocked": ["Skip blocked moves", "Pular movimentos bloqueados"],
  "hide-answer": ["Hide the answer", "Ocultar a resposta"],
  "dead-squares": ["Dead squares", "Casas mortas"],
  fps: ["Frames a second", "Quadros por segundo"],
  duration: ["Duration", "Duração"],
  hold: ["Final pause", "Pausa final"],
  plays: ["Plays", "Repetições"],
  motion: ["Motion", "Movimento"],

  "theme light": ["Light", "Claro"],
  "theme dark": ["Dark", "Escuro"],
  "theme print": ["Print", "Impressão"],
  "view curve": ["Curve", "Curva"],
  "view series": ["Series", "Série"],
  "view blocks": ["Blocks", "Blocos"],
  "view interval": ["Interval", "Intervalo"],
  "view diagram": ["Diagram", "Diagrama"],
  "view symmetries": ["Symmetries", "Simetrias"],
  "view puzzle": ["Exercise", "Exercício"],
  "view board": ["Board", "Tabuleiro"],
  "view filmstrip": ["Filmstrip", "Sequência"],
  "view compare": ["Compare", "Comparar"],
  "view search": ["Search", "Busca"],
  "view tree": ["Tree", "Árvore"],
  "curve peano": ["Peano", "Peano"],
  "curve hilbert": ["Hilbert", "Hilbert"],
  "corners round": ["Round", "Redondos"],
  "corners sharp": ["Sharp", "Retos"],
  "motion unfold": ["Unfold", "Desdobrar"],
  "motion morph": ["Morph", "Transformar"],
  "motion draw": ["Draw", "Desenhar"],
  "motion steps": ["Slides", "Slides"],
  "optimize pushes": ["Pushes", "Empurrões"],
  "optimize moves": ["Moves", "Movimentos"],
  "optimize none": ["Any solution", "Qualquer solução"],
  "input-format judge": ["Judge's map", "Mapa do juiz"],
  "input-format classic": ["Classic level", "Nível clássico"],
  "route auto": ["Automatic", "Automático"],
  "route walk": ["Walk", "Caminhada"],
  "route boxes": ["Boxes", "Caixas"],
  "route pairs": ["Pairs", "Pares"],
};

let column = 0;

/** @param {string} key */
export function word(key) {
  return Object.hasOwn(WORDS, key) ? WORDS[key][column] : key.slice(key.indexOf(" ") + 1);
}

/** Sets the language of `word`, and of the page's fixed text. @param {string} lang */
export function speak(lang) {
  column = LANGUAGES.findIndex(([value]) => value === lang);
  document.documentElement.lang = LANGUAGES[column][2];
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = word(element.getAttribute("data-word") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", word(element.getAttribute("data-label") ?? ""));
  }
}
