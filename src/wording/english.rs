//! English. Each entry is declared here, and the other languages translate it.

use std::fmt::Display;

use super::{Numbers, Text};
use crate::scene::ControlWords;

const TAG: Text = "en";
const NUMBERS: Numbers = Numbers { decimal: ".", thousands: ',', is_singular: |count| count == 1 };

const PLAYER: ControlWords = ControlWords {
    play: "Play",
    pause: "Pause",
    previous: "Previous step",
    next: "Next step",
    previous_mark: "Previous mark",
    next_mark: "Next mark",
    position: "Position",
    speed: "Speed",
    full_screen: "Full screen",
    start: "Start",
    end: "End",
    between: "between steps",
};

declare! {
    peano: PeanoWords {
        fixed {
            title: Text = "The Peano curve";
            grid_title: Text = "A Peano curve for any grid";
            subtitle: Text =
                "Each iteration splits every cell into nine and passes through each one exactly once.";
            hilbert_title: Text = "The Hilbert curve";
            hilbert_subtitle: Text =
                "Each iteration splits every cell into four and passes through each one exactly once.";
            solid_subtitle: Text =
                "The line is too fine to see. It fills each block in turn, and never crosses a gap.";
            magnified: Text = "magnified";
            /// The three beats of the construction, and what may follow each, as in `Phrase`.
            verbs: [Text; 3] = ["Shrink", "Mirror", "Link"];
            phrases: [Text; 7] = [
                "it into the first block", "the first square", "it from block to block",
                "it top to bottom", "it left to right", "it in the diagonal", "the ends",
            ];
            all_verbs: Text = "Shrink, mirror, link";
            keep_first_square: Text = "keep the first square";
            in_every_block: Text = "the same in every block";
            grid_subtitle: Text = "One line, in unit steps, through every cell exactly once.";
            start: Text = "start";
            end: Text = "end";
            points_subtitle: Text =
                "Iteration 1 sets the order of the blocks. Later iterations fill each one in.";
            block_order: Text = "The blocks follow iteration 1";
            /// A block's entry, its exit, and the link to the next.
            block_key: [Text; 3] = ["entry", "exit", "link"];
            /// For Peano's curve, and for Hilbert's.
            orientations_headings: [Text; 2] =
                ["There are only four orientations", "The blocks lie in three ways"];
            /// As it is, mirrored each way and both ways, and in each diagonal.
            orientations: [Text; 6] = [
                "original", "mirrored top to bottom", "mirrored left to right", "mirrored both ways",
                "mirrored in the diagonal", "in the other diagonal",
            ];
            backwards: Text = "and walked backwards";
            four_blocks_title: Text = "Four copies, one line";
            nine_blocks_title: Text = "Nine copies, one line";
        }
        counted {
            cells: u64 = ["{count} cell", "{count} cells"];
            links: u64 = ["{count} link", "{count} links"];
        }
        templates {
            copies(made, count) = "{made} of {count} copies";
            blocks_subtitle(iteration, previous) =
                "Iteration {iteration} repeats iteration {previous} in every block, mirrored so that each exit meets the next entry.";
            /// For a rectangle, whose blocks hold the square's curve.
            strip_subtitle(previous) =
                "Every block holds iteration {previous} of the square curve, mirrored so that each exit meets the next entry.";
            alt_curve(author, iteration, grid) =
                "Iteration {iteration} of the {author} curve: one line from the bottom left through a grid of {grid}.";
            alt_grid(grid) = "A Peano curve: one line from the bottom left through a grid of {grid}.";
            alt_series(author, first, last, grid) =
                "Iterations {first} to {last} of the {author} curve side by side, the last through a grid of {grid}.";
            alt_construction(author, first, last, grid) =
                "An animation that builds the {author} curve from iteration {first} to {last}, ending on a grid of {grid}.";
            alt_drawing(author, grid) =
                "An animation of a {author} curve being drawn through a grid of {grid}.";
            alt_blocks(author, iteration, count, previous) =
                "Iteration {iteration} of the {author} curve cut into {count} numbered blocks, each a copy or mirror image of iteration {previous} of the square curve.";
            blocks_title(count) = "{count} copies, one line";
            one_block(number) = "block {number}";
            block_list(numbers) = "blocks {numbers}";
        }
    }
    interval: IntervalWords {
        fixed {
            /// For a square, and for any other rectangle.
            titles: [Text; 2] = ["From the interval to the square", "From the interval to the rectangle"];
            subtitle: Text =
                "Each piece of the interval goes to one cell, so nearby values of t land nearby.";
            point_title: Text = "From a point back to the interval";
            counts: [Text; 3] = ["two", "three", "four"];
            in_the_limit: Text = "In the limit, the curve is there at";
            pieces_lie_near: Text = "The pieces lie near";
            /// Between numbers, which in Portuguese hold commas.
            separator: Text = ", ";
        }
        counted {}
        templates {
            values_title(count) = "One point, {count} values of t";
            not_one_to_one(point) = "The curve comes to {point} at different times, so it is not one-to-one.";
            onto(point) = "Like every point, {point} lies in ever smaller cells, so the curve reaches it.";
            piece(number, count) = "piece {number} of {count} goes to the cell";
            span(from, to) = "{from} to {to}";
            cell(across, up) = "{across} across, {up} up";
        }
    }
    transform: TransformWords {
        fixed {
            title: Text = "Transformations";
            before: Text = "before";
            after: Text = "after";
            mirrored: Text = "mirrored";
            nearest_name: Text = "nearest";
            /// The eight symmetries in test order, briefly and in full.
            short_names: [Text; 8] = [
                "turn 90°", "turn 180°", "turn 270°", "mirror", "mirror + 90°", "mirror + 180°",
                "mirror + 270°", "unchanged",
            ];
            names: [Text; 8] = [
                "Turn 90° clockwise", "Turn 180°", "Turn 270° clockwise", "Mirror left to right",
                "Mirror, then turn 90° clockwise", "Mirror, then turn 180°",
                "Mirror, then turn 270° clockwise", "No change",
            ];
            no_symmetry: Text = "No turn or mirror works";
            corners: [Text; 4] = ["top left", "top right", "bottom right", "bottom left"];
            dot_stays: Text = "Follow the dot: the top left corner ends up where it started.";
            dot_marks: Text = "Follow the dot: it marks the corner that starts at the top left.";
            upside_down: Text = "That is a top–bottom mirror.";
            tries_all: Text =
                "Each of the eight symmetries is tried in turn. Marked cells differ from “after”.";
            back_to_start: Text = "back to the start";
            sheet_title: Text = "The eight symmetries of the square";
            none_match: Text = "None takes “before” to “after”: the answer is 7.";
            answer: Text = "answer";
            also_matches: Text = "also works";
            sheet_note: Text =
                "In the order of testing. Marked cells differ from “after”.";
            convention: Text =
                "Turns are clockwise, and the mirror swaps left and right. If several fit, the smallest number wins.";
            puzzle_title: Text = "Which transformation?";
            puzzle_subtitle: Text =
                "Find the turn or mirror that takes “before” to “after”, if there is one.";
        }
        counted {
            cells_differ: usize = ["{count} cell differs", "{count} cells differ"];
        }
        templates {
            dot_moves(corner) = "Follow the dot: the top left corner ends up at the {corner}.";
            dot_crosses(corner) = "Follow the dot: it crosses to the top right, then turns to the {corner}.";
            nearest(symmetry, differences) =
                "None of the eight symmetries matches. The nearest is “{symmetry}”: {differences}.";
            only_match(answer) = "Only one takes “before” to “after”: the answer is {answer}.";
            several_match(count, answer) =
                "{count} symmetries take “before” to “after”, and the smallest number wins: the answer is {answer}.";
            alt_diagram(size, answer, name) =
                "Two {size} patterns, before and after, and the operation between them; the answer is {answer}: {name}.";
            alt_sheet(size, answer, name) =
                "The eight symmetries of a pattern of {size} cells, each compared with the target; the answer is {answer}: {name}.";
            alt_animation(size, answer, name) =
                "An animation of a pattern of {size} cells being moved towards its target; the answer is {answer}: {name}.";
            alt_rows(before, after, choices) =
                "By rows from the top, with 1 for an inked cell, before is: {before}. After is: {after}. The answers are {choices}.";
            alt_puzzle(size) = "Two {size} patterns, before and after, with a question mark between them.";
        }
    }
    sokoban: SokobanWords {
        fixed {
            cat_title: Text = "The warehouse keeper’s cat";
            cat_subtitle: Text = "First open as few doors as possible; then make as few moves as possible.";
            moves_first_subtitle: Text =
                "As few moves as possible, whatever the doors: not what the judge asks for.";
            boxes_subtitle: Text = "Boxes are numbered in the order in which they arrive.";
            pairs_subtitle: Text = "Each box ends on the ring with its number.";
            dead_title: Text = "Dead squares";
            dead_subtitle: Text = "From a hatched square, no pushes take a box to a goal.";
            dead_square: Text = "dead square";
            classic_title: Text = "Sokoban";
            classic_subtitle: Text = "Push every box onto a goal.";
            doors_counter: Text = "doors opened";
            moves_counter: Text = "moves";
            pushes_counter: Text = "pushes";
            /// The key to two bare counts: in the cat's problem, and in a classic level.
            count_names: [Text; 2] =
                ["beside each number: doors · moves", "beside each number: moves · pushes"];
            /// The player, what it pushes and where to: in the cat's problem, and in a classic level.
            cat_pieces: [Text; 3] = ["cat", "block", "target"];
            classic_pieces: [Text; 3] = ["player", "box", "goal"];
            floor: Text = "floor";
            wall: Text = "wall";
            closed_door: Text = "closed door";
            open_door: Text = "open door";
            open_doors: Text = "open doors";
            no_doors: Text = "none";
            /// The start, the end and a wait.
            box_markers: [Text; 3] = ["box starts", "box ends", "waits for another"];
            /// In the cat's problem, and in a classic level.
            reach: [Text; 2] = ["where the block can get", "where the box can get"];
            all_moves: Text = "All the moves";
            moves_so_far: Text = "The moves so far";
            given_moves: Text = "The given moves";
            tape_hint: Text = "a filled arrow is a push";
            timeline_hint: Text = "a bar is a push";
            boxes_timeline: Text = "Which box is pushed when";
            pushes_timeline: Text = "When the pushes come";
            first_push: Text = "push 1";
            first_move: Text = "move 1";
            opens_door: Text = "opens a door";
            /// The trails of the player and of what it pushes.
            cat_trails: [Text; 2] = ["the cat’s path", "the block’s path"];
            classic_trails: [Text; 2] = ["the player’s path", "a box’s path"];
            /// Up, down, left and right.
            walks: [Text; 4] = ["walks up", "walks down", "walks left", "walks right"];
            pushing: [Text; 4] = ["pushes up", "pushes down", "pushes left", "pushes right"];
            at_start: Text = "start";
            solved: Text = "solved";
            unsolved: Text = "not solved";
            unsolvable: Text = "no solution";
            gave_up: Text = "the search gave up";
        }
        counted {
            of_needed: usize = ["of {count} needed", "of {count} needed"];
            doors: usize = ["{count} door", "{count} doors"];
            alt_dead: usize = [" ({count} dead square is hatched)", " ({count} dead squares are hatched)"];
            doors_opened: usize = ["{count} door opened", "{count} doors opened"];
            moves: usize = ["{count} move", "{count} moves"];
            pushes: usize = ["{count} push", "{count} pushes"];
            boxes: usize = ["{count} box", "{count} boxes"];
        }
        templates {
            numbered_title(number) = "Level {number}";
            of_total(total) = "of {total}";
            door_opened(number) = "door {number} opened";
            lettered_door_opened(letter) = "door {letter} opened";
            box_home(number, total) = "box {number} of {total} home";
            another_box_home(number) = "box {number} home";
            boxes_home(first, last, total) = "boxes {first}–{last} of {total} home";
            solved_in(moves, pushes_or_doors) = "solved in {moves}, with {pushes_or_doors}";
            given_solve(moves, pushes_or_doors) =
                "with the given moves, solved in {moves}, with {pushes_or_doors}";
            given_fail(moves, pushes_or_doors) =
                "with the given moves, not solved after {moves}, with {pushes_or_doors}";
            key_moments(result) = "Key moments: {result}.";
            alt_cat_map(size, doors) = "map of {size} squares with a cat, a block, a target and {doors}";
            alt_level(size, boxes) = "Sokoban level of {size} squares with {boxes}";
            alt_puzzle(board) = "The start of a {board}.";
            alt_row(number, squares) = "Row {number}: {squares}.";
            stands_on(piece, goal) = "{piece} on a {goal}";
            alt_verdict(board, result) = "A {board}: {result}.";
            alt_route(board, result) = "The route through a {board}: {result}.";
            alt_step(board, moves) = "A {board}, after {moves}.";
            alt_steps(board, first, moves) = "A {board}, after {first} to {moves}.";
            alt_step_by_step(board) = "A {board}, move by move.";
            alt_replay(board, result) = "An animated replay of a {board}: {result}.";
            alt_filmstrip(board, result) = "Key moments, in numbered panels, of a {board}: {result}.";
        }
    }
    compare: CompareWords {
        fixed {
            best_route: Text = "A best route";
            best: Text = "The given moves are a best route";
            solved: Text = "The given moves solve it";
            unsolved: Text = "The given moves do not solve it";
            /// Doors, pushes and moves, without saying by how many.
            too_many: [Text; 3] = [
                "The given moves open too many doors", "The given moves make too many pushes",
                "The given moves take too many steps",
            ];
            doors_first: Text = "Doors count first; moves only break a tie.";
            pushes_first: Text = "Pushes count first; moves only break a tie.";
            moves_first: Text = "Here moves count first; doors only break a tie.";
            moves_only: Text = "Only the number of moves counts.";
            any_solution: Text = "Any route that solves it will do.";
            /// If a solution before the push is not known, and if it is.
            no_way_on: [Text; 2] = [
                "After this push there is no solution.",
                "Before this push there was a solution. After it there is none.",
            ];
            losing_push: Text = "the losing push";
            walk_to_it: Text = "the walk to it";
            frozen_boxes: Text = "frozen boxes";
            missing: Text = "No answer was given";
            unreadable: Text = "The answer cannot be read";
            best_is_shown: Text = "The board shows a best route.";
            no_route: Text = "No route can solve it.";
            gave_up: Text = "The search gave up, so no best route is known.";
            /// Up, down, left and right.
            ways: [Text; 4] = ["Going up", "Going down", "Going left", "Going right"];
            /// The player and what it pushes: in the cat's problem, and in a classic level.
            movers: [[Text; 2]; 2] = [["the cat", "the block"], ["the player", "a box"]];
        }
        counted {
            more_doors: usize =
                ["The given moves open {count} door too many", "The given moves open {count} doors too many"];
            more_pushes: usize =
                ["The given moves make {count} push too many", "The given moves make {count} pushes too many"];
            more_moves: usize =
                ["The given moves take {count} step too many", "The given moves take {count} steps too many"];
            off_goal: usize = ["{count} is not on a goal", "{count} are not on a goal"];
            then_more: usize = ["then {count} more", "then {count} more"];
            boxes_astray: usize =
                ["{count} box does not end on a goal.", "{count} boxes do not end on a goal."];
        }
        templates {
            illegal(number) = "Move {number} is illegal";
            loses(number) = "Move {number} loses the level";
            lost_by(number) = "The level is lost by move {number}";
            move_number(number) = "move {number}";
            cornered(pushed, place) = "It pushes {pushed} into the corner at {place}.";
            dead_box(place) = "The box at {place} can never reach a goal.";
            dead_block(place) = "The block at {place} can never reach the target.";
            freezes(boxes, off_goal) = "It freezes {boxes} boxes: none can ever move, and {off_goal}.";
            right_answer(answer) = "The answer {answer} is right";
            wrong_answer(answer) = "The answer {answer} is wrong";
            unchecked_answer(answer) = "The answer {answer} cannot be checked";
            see_line(line) = "See line {line} of the file.";
            stay_closed(doors) = "A best route does not open {doors}.";
            place(row, column) = "row {row}, column {column}";
            block_ends(place) = "The block ends at {place}, not on the target.";
            hits_edge(way, mover, place) = "{way}, {mover} would leave the board from {place}.";
            hits_wall(way, mover, place) = "{way}, {mover} would go into the wall at {place}.";
            hits_door(way, mover, place) =
                "{way}, {mover} would go into the closed door at {place}. The cat must step on it first.";
            hits_box(way, mover, place) = "{way}, {mover} would go into another at {place}.";
            split(moves) = "the routes part after move {moves}";
            alt(board, verdict, reason) = "The given moves on a {board}. {verdict}. {reason}";
        }
    }
    search: SearchWords {
        fixed {
            title: Text = "The search, by sets of open doors";
            subtitle: Text = "It finishes a row before it starts the next. Numbers count states.";
            tree_title: Text = "The search as a tree";
            tree_subtitle: Text = "Numbers give the order in which the states leave the queue.";
            not_started: Text = "The start is in the queue";
            taken: Text = "Taken from the queue";
            found: Text = "The block is on the target";
            exhausted: Text = "The queue is empty: no solution";
            gave_up: Text = "The search gave up";
            empty_queue: Text = "Nothing is left in the queue";
            queue: Text = "Next in the queue";
            /// The count of doors, the count of moves, and the set of open doors.
            columns: [Text; 3] = ["doors", "moves", "open"];
            states_counter: Text = "states taken";
            answer: Text = "answer";
            block_visits: Text = "the block has been here";
            cat_visits: Text = "the cat has been here";
            route: Text = "the best route";
            edges: [Text; 3] = ["step", "push", "opens a door"];
            alt_layers: Text = "with the sets of open doors in a row for each count of doors";
            alt_tree: Text = "as a tree of small boards";
        }
        counted {
            states: u64 = ["{count} state", "{count} states"];
            sets: usize = ["{count} set", "{count} sets"];
            more_sets: usize = ["+{count} more", "+{count} more"];
        }
        templates {
            state(number) = "state {number}";
            opens(door) = "opens {door}";
            all_states(states) = "The search takes {states}.";
            first_states(shown, states) = "These are the first {shown} of {states}.";
            answer_is(doors, moves) = "The answer is {doors} and {moves}.";
            waits(number, moves, doors) =
                "State {number} is {moves} from the start, but opens a door. It waits until every state with {doors} has left the queue.";
            no_further_door(number) =
                "No further door is opened. The search goes on by moves alone, to state {number}.";
            framed(doors, moves) = "Frames mark the way to the answer: {doors} and {moves}.";
            alt_unfinished(board, form) = "Dijkstra’s search of a {board}, {form}.";
            alt(board, form, states, result) =
                "Dijkstra’s search of a {board}, {form}. It takes {states}: {result}.";
        }
    }
    steps: StepWords {
        fixed {}
        counted {}
        templates {
            alt_one(whole, number, name) = "{whole} Only step {number} is shown: “{name}”.";
            alt_range(whole, first, last) = "{whole} Steps {first} to {last} are shown.";
        }
    }
    sheet: SheetWords {
        fixed {
            answers_title: Text = "Transformations: answers";
            gap: Text = "left out";
            /// Answers 5 and 7, among the short names of the others.
            mirror_and_turn: Text = "mirror + turn";
            no_symmetry: Text = "none";
        }
        counted {}
        templates {
            page_of(page, pages) = "page {page} of {pages}";
            answer(number) = "answer {number}";
            alt(first, last, position) = "A sheet of pictures numbered from {first} to {last}: {position}.";
        }
    }
    exam: ExamWords {
        fixed {
            variant: Text = "Variant";
            name: Text = "Name";
            date: Text = "Date";
            exercise: Text = "Exercise";
            symmetry: Text =
                "In each box, write the number that takes “before” to “after”. Turns are clockwise, and the mirror swaps left and right. If several fit, write the smallest.";
            doors_first: Text = "the fewest doors opened and, among such routes, the fewest moves";
            moves_first: Text = "the fewest moves and, among such routes, the fewest doors opened";
            groups: Text = "each group is one row of the paper";
            key_alt: Text = "The key to an exam: a table with a row of answers for each variant.";
        }
        counted {}
        templates {
            cat(aim) =
                "The cat must push the block onto the target, with {aim}. Write both counts, or -1 if there is no solution. A move is one step up, down, left or right, with or without a push. Stepping on a door opens it for good, and the block cannot enter a closed door.";
            classic(count) =
                "Write the least number of {count} that puts every box on a goal, or -1 if there is no solution. A move is one step up, down, left or right. It may push one box, and never pulls.";
            key_to_variant(number) = "Key to variant {number}";
            key_to_variants(first, last) = "Key to variants {first}–{last}";
            counts(names) = "answers: {names}";
        }
    }
}
