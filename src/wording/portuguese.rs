//! Brazilian Portuguese.

use super::english::*;
use super::{Numbers, Text};
use crate::scene::ControlWords;

const TAG: Text = "pt-BR";
const NUMBERS: Numbers = Numbers { decimal: ",", thousands: '.', is_singular: |count| count == 1 };

const PLAYER: ControlWords = ControlWords {
    play: "Reproduzir",
    pause: "Pausar",
    previous: "Passo anterior",
    next: "Próximo passo",
    previous_mark: "Marco anterior",
    next_mark: "Próximo marco",
    position: "Posição",
    speed: "Velocidade",
    full_screen: "Tela cheia",
    start: "Início",
    end: "Fim",
    between: "entre passos",
};

translate! {
    peano: PeanoWords {
        fixed {
            title = "A curva de Peano";
            grid_title = "Uma curva de Peano para qualquer grade";
            subtitle =
                "A cada iteração, toda célula se divide em nove, e a linha passa por cada uma exatamente uma vez.";
            hilbert_title = "A curva de Hilbert";
            hilbert_subtitle =
                "A cada iteração, toda célula se divide em quatro, e a linha passa por cada uma exatamente uma vez.";
            solid_subtitle =
                "A linha é fina demais para ser vista. Ela preenche um bloco por vez, sem cruzar as divisórias.";
            magnified = "ampliado";
            verbs = ["Reduza", "Reflita", "Ligue"];
            phrases = [
                "ao primeiro bloco", "o primeiro quadrado", "de bloco em bloco", "de cima para baixo",
                "da esquerda para a direita", "na diagonal", "as pontas",
            ];
            all_verbs = "Reduza, reflita, ligue";
            keep_first_square = "mantenha o primeiro quadrado";
            in_every_block = "o mesmo em cada bloco";
            grid_subtitle = "Uma só linha, em passos unitários, que visita cada célula exatamente uma vez.";
            start = "início";
            end = "fim";
            points_subtitle = "A iteração 1 define a ordem dos blocos. As seguintes preenchem cada um.";
            block_order = "Os blocos seguem a iteração 1";
            block_key = ["entrada", "saída", "ligação"];
            orientations_headings = ["Há apenas quatro orientações", "Os blocos têm três orientações"];
            orientations = [
                "original", "refletida de cima para baixo", "refletida da esquerda para a direita",
                "com as duas reflexões", "refletida na diagonal", "na outra diagonal",
            ];
            backwards = "e percorrida ao contrário";
            four_blocks_title = "Quatro cópias, uma só linha";
            nine_blocks_title = "Nove cópias, uma só linha";
        }
        counted {
            cells = ["{count} célula", "{count} células"];
            links = ["{count} ligação", "{count} ligações"];
        }
        templates {
            copies(made, count) = "{made} de {count} cópias";
            blocks_subtitle(iteration, previous) =
                "A iteração {iteration} repete a iteração {previous} em cada bloco, refletida para que cada saída encontre a próxima entrada.";
            strip_subtitle(previous) =
                "Cada bloco contém a iteração {previous} da curva do quadrado, refletida para ligar cada saída à entrada seguinte.";
            alt_curve(author, iteration, grid) =
                "Iteração {iteration} da curva de {author}: uma linha que parte do canto inferior esquerdo e percorre uma grade de {grid}.";
            alt_grid(grid) =
                "Uma curva de Peano: uma linha que parte do canto inferior esquerdo e percorre uma grade de {grid}.";
            alt_series(author, first, last, grid) =
                "Iterações {first} a {last} da curva de {author} lado a lado, a última em uma grade de {grid}.";
            alt_construction(author, first, last, grid) =
                "Animação que constrói a curva de {author} da iteração {first} à {last}, terminando em uma grade de {grid}.";
            alt_drawing(author, grid) =
                "Animação de uma curva de {author} sendo desenhada em uma grade de {grid}.";
            alt_blocks(author, iteration, count, previous) =
                "Iteração {iteration} da curva de {author} dividida em {count} blocos numerados, cada um uma cópia ou uma reflexão da iteração {previous} da curva do quadrado.";
            blocks_title(count) = "{count} cópias, uma só linha";
            one_block(number) = "bloco {number}";
            block_list(numbers) = "blocos {numbers}";
        }
    }
    interval: IntervalWords {
        fixed {
            titles = ["Do intervalo ao quadrado", "Do intervalo ao retângulo"];
            subtitle =
                "Cada pedaço do intervalo vai para uma célula, e valores próximos de t caem perto um do outro.";
            point_title = "De um ponto de volta ao intervalo";
            counts = ["dois", "três", "quatro"];
            in_the_limit = "No limite, a curva passa por ele em";
            pieces_lie_near = "Os pedaços ficam perto de";
            separator = "; ";
        }
        counted {}
        templates {
            values_title(count) = "Um ponto, {count} valores de t";
            not_one_to_one(point) =
                "A curva chega a {point} em momentos diferentes e, por isso, não é injetora.";
            onto(point) = "Como todo ponto, {point} está em células cada vez menores, e a curva o alcança.";
            piece(number, count) = "o pedaço {number} de {count} vai para a célula";
            span(from, to) = "de {from} a {to}";
            cell(across, up) = "{across} em x, {up} em y";
        }
    }
    transform: TransformWords {
        fixed {
            title = "Transformações";
            before = "antes";
            after = "depois";
            mirrored = "refletido";
            nearest_name = "mais próxima";
            short_names = [
                "girar 90°", "girar 180°", "girar 270°", "refletir", "refletir + 90°", "refletir + 180°",
                "refletir + 270°", "sem mudança",
            ];
            names = [
                "Rotação de 90° no sentido horário", "Rotação de 180°",
                "Rotação de 270° no sentido horário", "Reflexão da esquerda para a direita",
                "Reflexão e rotação de 90° no sentido horário", "Reflexão e rotação de 180°",
                "Reflexão e rotação de 270° no sentido horário", "Nenhuma mudança",
            ];
            no_symmetry = "Nenhuma rotação ou reflexão serve";
            corners = ["superior esquerdo", "superior direito", "inferior direito", "inferior esquerdo"];
            dot_stays = "Siga o ponto: o canto superior esquerdo termina onde começou.";
            dot_marks = "Siga o ponto: ele marca o canto que começa no alto, à esquerda.";
            upside_down = "É uma reflexão de cima para baixo.";
            tries_all = "As oito simetrias são testadas, uma a uma. As células marcadas diferem de “depois”.";
            back_to_start = "de volta à posição inicial";
            sheet_title = "As oito simetrias do quadrado";
            none_match = "Nenhuma leva “antes” a “depois”: a resposta é 7.";
            answer = "resposta";
            also_matches = "também serve";
            sheet_note =
                "Na ordem dos testes. As células marcadas diferem de “depois”.";
            convention =
                "Os giros são no sentido horário, e a reflexão troca a esquerda com a direita. Se várias servirem, vale o menor número.";
            puzzle_title = "Qual é a transformação?";
            puzzle_subtitle = "Encontre a rotação ou a reflexão que leva “antes” a “depois”, se houver.";
        }
        counted {
            cells_differ = ["{count} célula difere", "{count} células diferem"];
        }
        templates {
            dot_moves(corner) = "Siga o ponto: o canto superior esquerdo termina no canto {corner}.";
            dot_crosses(corner) =
                "Siga o ponto: ele passa ao canto superior direito e depois gira até o {corner}.";
            nearest(symmetry, differences) =
                "Nenhuma das oito simetrias serve. A mais próxima é “{symmetry}”: {differences}.";
            only_match(answer) = "Apenas uma leva “antes” a “depois”: a resposta é {answer}.";
            several_match(count, answer) =
                "{count} simetrias levam “antes” a “depois”, e o menor número vence: a resposta é {answer}.";
            alt_diagram(size, answer, name) =
                "Dois padrões {size}, antes e depois, e a operação entre eles; a resposta é {answer}: {name}.";
            alt_sheet(size, answer, name) =
                "As oito simetrias de um padrão {size}, cada uma comparada com o alvo; a resposta é {answer}: {name}.";
            alt_animation(size, answer, name) =
                "Animação de um padrão {size} sendo transformado em direção ao alvo; a resposta é {answer}: {name}.";
            alt_rows(before, after, choices) =
                "Por linhas, de cima para baixo, com 1 para célula pintada, antes é: {before}. Depois é: {after}. As respostas são {choices}.";
            alt_puzzle(size) =
                "Dois padrões {size}, antes e depois, com um ponto de interrogação entre eles.";
        }
    }
    sokoban: SokobanWords {
        fixed {
            cat_title = "O gato do zelador do armazém";
            cat_subtitle =
                "Primeiro, abrir o menor número de portas; depois, fazer o menor número de movimentos.";
            moves_first_subtitle =
                "O menor número de movimentos, quaisquer que sejam as portas: não é o que o juiz pede.";
            boxes_subtitle = "As caixas são numeradas na ordem em que chegam.";
            pairs_subtitle = "Cada caixa termina no círculo com o seu número.";
            dead_title = "Casas mortas";
            dead_subtitle = "De uma casa hachurada, não há empurrões que levem uma caixa a um destino.";
            dead_square = "casa morta";
            classic_title = "Sokoban";
            classic_subtitle = "Empurre cada caixa até um destino.";
            doors_counter = "portas abertas";
            moves_counter = "movimentos";
            pushes_counter = "empurrões";
            count_names =
                ["ao lado do número: portas · movimentos", "ao lado do número: movimentos · empurrões"];
            cat_pieces = ["gato", "bloco", "destino"];
            classic_pieces = ["jogador", "caixa", "destino"];
            floor = "chão";
            wall = "parede";
            closed_door = "porta fechada";
            open_door = "porta aberta";
            open_doors = "portas abertas";
            no_doors = "nenhuma";
            box_markers = ["início da caixa", "fim da caixa", "espera por outra"];
            reach = ["aonde o bloco pode chegar", "aonde a caixa pode chegar"];
            all_moves = "Todos os movimentos";
            moves_so_far = "Os movimentos até aqui";
            given_moves = "Os movimentos dados";
            tape_hint = "seta destacada = empurrão";
            timeline_hint = "barra = empurrão";
            boxes_timeline = "Quando cada caixa é empurrada";
            pushes_timeline = "Quando há empurrões";
            first_push = "empurrão 1";
            first_move = "movimento 1";
            opens_door = "abre uma porta";
            cat_trails = ["caminho do gato", "caminho do bloco"];
            classic_trails = ["caminho do jogador", "caminho da caixa"];
            walks = ["anda para cima", "anda para baixo", "anda para a esquerda", "anda para a direita"];
            pushing =
                ["empurra para cima", "empurra para baixo", "empurra para a esquerda", "empurra para a direita"];
            at_start = "posição inicial";
            solved = "resolvido";
            unsolved = "não resolvido";
            unsolvable = "sem solução";
            gave_up = "busca interrompida";
        }
        counted {
            of_needed = ["de {count} necessária", "de {count} necessárias"];
            doors = ["{count} porta", "{count} portas"];
            alt_dead = [" ({count} casa morta, hachurada)", " ({count} casas mortas, hachuradas)"];
            doors_opened = ["{count} porta aberta", "{count} portas abertas"];
            moves = ["{count} movimento", "{count} movimentos"];
            pushes = ["{count} empurrão", "{count} empurrões"];
            boxes = ["{count} caixa", "{count} caixas"];
        }
        templates {
            numbered_title(number) = "Nível {number}";
            of_total(total) = "de {total}";
            door_opened(number) = "{number}ª porta aberta";
            lettered_door_opened(letter) = "porta {letter} aberta";
            box_home(number, total) = "caixa {number} de {total} entregue";
            another_box_home(number) = "caixa {number} entregue";
            boxes_home(first, last, total) = "caixas {first}–{last} de {total} entregues";
            solved_in(moves, pushes_or_doors) = "resolvido em {moves}, com {pushes_or_doors}";
            given_solve(moves, pushes_or_doors) =
                "com os movimentos dados, resolvido em {moves}, com {pushes_or_doors}";
            given_fail(moves, pushes_or_doors) =
                "com os movimentos dados, não resolvido após {moves}, com {pushes_or_doors}";
            key_moments(result) = "Momentos principais: {result}.";
            alt_cat_map(size, doors) = "mapa {size} com um gato, um bloco, um destino e {doors}";
            alt_level(size, boxes) = "nível de Sokoban {size} com {boxes}";
            alt_puzzle(board) = "A posição inicial de um {board}.";
            alt_row(number, squares) = "Linha {number}: {squares}.";
            stands_on(piece, goal) = "{piece} em um {goal}";
            alt_verdict(board, result) = "Um {board}: {result}.";
            alt_route(board, result) = "O percurso em um {board}: {result}.";
            alt_step(board, moves) = "Um {board}, após {moves}.";
            alt_steps(board, first, moves) = "Um {board}, após {first} a {moves}.";
            alt_step_by_step(board) = "Um {board}, movimento a movimento.";
            alt_replay(board, result) = "Animação de um {board}: {result}.";
            alt_filmstrip(board, result) =
                "Os momentos principais, em quadros numerados, de um {board}: {result}.";
        }
    }
    compare: CompareWords {
        fixed {
            best_route = "Um percurso ótimo";
            best = "Os movimentos dados são um percurso ótimo";
            solved = "Os movimentos dados resolvem o problema";
            unsolved = "Os movimentos dados não resolvem o problema";
            too_many = [
                "Os movimentos dados abrem portas demais", "Os movimentos dados têm empurrões demais",
                "Os movimentos dados têm passos demais",
            ];
            doors_first = "Primeiro contam as portas; os movimentos só desempatam.";
            pushes_first = "Primeiro contam os empurrões; os movimentos só desempatam.";
            moves_first = "Aqui contam primeiro os movimentos; as portas só desempatam.";
            moves_only = "Só conta o número de movimentos.";
            any_solution = "Serve qualquer percurso que o resolva.";
            no_way_on = [
                "Depois deste empurrão não há solução.",
                "Antes deste empurrão havia solução. Depois dele, não há mais.",
            ];
            losing_push = "o empurrão fatal";
            walk_to_it = "o caminho até ele";
            frozen_boxes = "caixas travadas";
            missing = "Nenhuma resposta foi dada";
            unreadable = "Não foi possível ler a resposta";
            best_is_shown = "O tabuleiro mostra um percurso ótimo.";
            no_route = "Nenhum percurso o resolve.";
            gave_up = "A busca foi interrompida, e não se conhece um percurso ótimo.";
            ways = ["Ao subir", "Ao descer", "Ao ir para a esquerda", "Ao ir para a direita"];
            movers = [["o gato", "o bloco"], ["o jogador", "uma caixa"]];
        }
        counted {
            more_doors = [
                "Os movimentos dados abrem {count} porta a mais",
                "Os movimentos dados abrem {count} portas a mais",
            ];
            more_pushes = [
                "Os movimentos dados têm {count} empurrão a mais",
                "Os movimentos dados têm {count} empurrões a mais",
            ];
            more_moves =
                ["Os movimentos dados têm {count} passo a mais", "Os movimentos dados têm {count} passos a mais"];
            off_goal = ["{count} está fora dos destinos", "{count} estão fora dos destinos"];
            then_more = ["e mais {count}", "e mais {count}"];
            boxes_astray =
                ["{count} caixa termina fora dos destinos.", "{count} caixas terminam fora dos destinos."];
        }
        templates {
            illegal(number) = "O movimento {number} é inválido";
            loses(number) = "O movimento {number} deixa o nível sem solução";
            lost_by(number) = "Após o movimento {number}, já não há solução";
            move_number(number) = "movimento {number}";
            cornered(pushed, place) = "Ele empurra {pushed} para o canto da {place}.";
            dead_box(place) = "A caixa da {place} nunca chegará a um destino.";
            dead_block(place) = "Da {place}, o bloco nunca chegará ao destino.";
            freezes(boxes, off_goal) = "Ele trava {boxes} caixas: nenhuma pode mais se mover, e {off_goal}.";
            right_answer(answer) = "A resposta {answer} está certa";
            wrong_answer(answer) = "A resposta {answer} está errada";
            unchecked_answer(answer) = "Não foi possível conferir a resposta {answer}";
            see_line(line) = "Veja a linha {line} do arquivo.";
            stay_closed(doors) = "Um percurso ótimo não abre {doors}.";
            place(row, column) = "linha {row}, coluna {column}";
            block_ends(place) = "O bloco termina na {place}, fora do destino.";
            hits_edge(way, mover, place) = "{way}, {mover} sairia do tabuleiro na {place}.";
            hits_wall(way, mover, place) = "{way}, {mover} entraria na parede da {place}.";
            hits_door(way, mover, place) =
                "{way}, {mover} entraria na porta fechada da {place}. Antes, o gato precisa pisar nela.";
            hits_box(way, mover, place) = "{way}, {mover} bateria em outra na {place}.";
            split(moves) = "os percursos se separam após o movimento {moves}";
            alt(board, verdict, reason) = "Os movimentos dados em um {board}. {verdict}. {reason}";
        }
    }
    search: SearchWords {
        fixed {
            title = "A busca, por conjuntos de portas abertas";
            subtitle = "Ela termina uma faixa antes de começar a seguinte. Os números contam estados.";
            tree_title = "A busca como árvore";
            tree_subtitle = "Os números dão a ordem em que os estados saem da fila.";
            not_started = "O início está na fila";
            taken = "Retirado da fila";
            found = "O bloco está no destino";
            exhausted = "Fila vazia: sem solução";
            gave_up = "Busca interrompida";
            empty_queue = "Não resta nada na fila";
            queue = "Próximos na fila";
            columns = ["portas", "mov.", "abertas"];
            states_counter = "estados visitados";
            answer = "resposta";
            block_visits = "o bloco esteve aqui";
            cat_visits = "o gato esteve aqui";
            route = "o percurso ótimo";
            edges = ["passo", "empurrão", "abre uma porta"];
            alt_layers = "com os conjuntos de portas abertas em uma faixa para cada número de portas";
            alt_tree = "como uma árvore de quadros";
        }
        counted {
            states = ["{count} estado", "{count} estados"];
            sets = ["{count} conjunto", "{count} conjuntos"];
            more_sets = ["mais {count}", "mais {count}"];
        }
        templates {
            state(number) = "estado {number}";
            opens(door) = "abre {door}";
            all_states(states) = "A busca visita {states}.";
            first_states(shown, states) = "Estes são os primeiros {shown} de {states}.";
            answer_is(doors, moves) = "A resposta é {doors} e {moves}.";
            waits(number, moves, doors) =
                "O estado {number} está a {moves} do início, mas abre uma porta. Ele espera que todos os estados com {doors} saiam da fila.";
            no_further_door(number) =
                "Nenhuma outra porta é aberta. A busca segue só pelos movimentos, até o estado {number}.";
            framed(doors, moves) = "As molduras marcam o caminho até a resposta: {doors} e {moves}.";
            alt_unfinished(board, form) = "A busca de Dijkstra em um {board}, {form}.";
            alt(board, form, states, result) =
                "A busca de Dijkstra em um {board}, {form}. Ela visita {states}: {result}.";
        }
    }
    steps: StepWords {
        fixed {}
        counted {}
        templates {
            alt_one(whole, number, name) = "{whole} Só o passo {number} é mostrado: “{name}”.";
            alt_range(whole, first, last) = "{whole} São mostrados os passos de {first} a {last}.";
        }
    }
    sheet: SheetWords {
        fixed {
            answers_title = "Transformações: respostas";
            gap = "omitido";
            mirror_and_turn = "refletir + girar";
            no_symmetry = "nenhuma";
        }
        counted {}
        templates {
            page_of(page, pages) = "página {page} de {pages}";
            answer(number) = "resposta {number}";
            alt(first, last, position) = "Uma folha de figuras numeradas de {first} a {last}: {position}.";
        }
    }
    exam: ExamWords {
        fixed {
            variant = "Versão";
            name = "Nome";
            date = "Data";
            exercise = "Exercício";
            symmetry =
                "Em cada quadro, escreva o número que leva “antes” a “depois”. Os giros são no sentido horário, e a reflexão troca a esquerda com a direita. Se vários servirem, escreva o menor.";
            doors_first = "o mínimo de portas abertas e, entre esses caminhos, o mínimo de movimentos";
            moves_first = "o mínimo de movimentos e, entre esses caminhos, o mínimo de portas abertas";
            groups = "cada grupo é uma linha da prova";
            key_alt = "O gabarito de uma prova: uma tabela com uma linha de respostas para cada versão.";
        }
        counted {}
        templates {
            cat(aim) =
                "O gato deve empurrar o bloco até o destino, com {aim}. Escreva os dois números, ou -1 se não houver solução. Um movimento é um passo para cima, para baixo, para a esquerda ou para a direita, com ou sem empurrão. Pisar em uma porta a abre de vez, e o bloco não entra em porta fechada.";
            classic(count) =
                "Escreva o menor número de {count} que leva todas as caixas aos destinos, ou -1 se não houver solução. Um movimento é um passo para cima, para baixo, para a esquerda ou para a direita. Ele pode empurrar uma caixa, e nunca puxa.";
            key_to_variant(number) = "Gabarito da versão {number}";
            key_to_variants(first, last) = "Gabarito das versões {first}–{last}";
            counts(names) = "respostas: {names}";
        }
    }
}
