"""What a phone is to show and to offer during a game. The page works out no rule."""

from typing import Literal

from game.phones.messages.base import NamedSquare, Schema, Text
from game.phones.messages.screens import Screen, SeatLabel

Face = Literal["thinking", "delighted", "dismayed"]
Activity = Literal["giving", "thinking", "done"]


class Pawn(Schema):
    seat: int
    square: str
    number: int


class ScoreRow(SeatLabel):
    seat: int
    score: int | None  # None where only the table has a score
    gain: int  # in the round that has just been revealed
    place: int | None
    winner: bool
    waiting: bool  # for the next round, as a latecomer
    activity: Activity | None
    doubled: bool  # the seat has staked its double on this round


class Stars(Schema):
    earned: int
    most: int


class TableScore(Schema):
    """The whole table's score, in co-op."""

    score: int
    stars: Stars | None  # None while the table is unrated
    next_rating: Text | None
    points_to_next: int | None


class Theme(Schema):
    name: Text
    picture: str


class Game(Schema):
    """What every seat may know."""

    board: str
    phase: str  # the engine's, or "revealing" until the TV has shown a round's result
    round: Text | None
    round_id: int
    players: list[ScoreRow]  # in the order of play
    standings: list[int]  # seats, in the order of the list of scores
    table: TableScore | None
    acting: list[int]
    theme: Theme | None
    cues: list[str | None]  # None for one that was said aloud
    pawns: list[Pawn]
    revealed: NamedSquare | None  # the round's colour


class Idea(Schema):
    text: str
    picture: str  # a character of the emoji font


class ShownCue(Schema):
    text: str
    beneath: str  # the same in the other language at the table, if that is known
    picture: str


class CueForm(Schema):
    id: str  # a half-typed cue is kept for as long as this stays the same
    may_say_aloud: bool
    may_skip: bool
    ideas: list[Idea]  # for a child, who gives one with a tap


class Secret(Schema):
    """The card or the colour that a seat holds. The page covers it until it is tapped."""

    id: str  # when this changes, the page covers the secret again
    ahead: int | None  # the hand's number, if its round is still to come
    card: list[NamedSquare] | None  # None for a free pick
    target: NamedSquare | None
    theme: Theme | None
    cover: Text
    peek: Text  # on the button that uncovers it while the board is in front
    headline: Text | None  # in place of the screen's, while it is uncovered
    in_front: bool  # whether its cover takes the board's place
    on_board: bool  # whether uncovering marks the colour on the board, among the pawns
    pick_id: str | None  # of the pick that may be made
    cue_form: CueForm | None


class Guessing(Schema):
    """The board of a seat that guesses in this round."""

    id: str | None  # of the pawn that a square may be chosen for, ahead of its turn too
    may_place: bool
    taken: list[NamedSquare]
    status: Text  # on the button, while no pawn can be placed
    double: Literal["offered", "last_chance"] | None


class Interlude(Schema):
    """Takes the whole stage while the game is held."""

    title: Text
    icon: Literal["pause", "screen", "eye-off"]
    hint: Text | None
    button: Text | None  # it releases the screen's `hold`


class PlayScreen(Screen):
    screen: Literal["play"] = "play"
    seat: int
    name: str  # of the guest, who may share the seat
    is_the_card: bool  # the phone is the table's card, and stands for the giver's seat
    colour_help: bool
    speaks: str  # the guest's own language, if they have one
    turn_id: str  # never repeats, not even after an undo or a restart
    game: Game
    headline: Text | None
    typed_cues: list[ShownCue]  # those of the game's cues that have words, for this reader
    face: Face | None
    due: str | None  # names what the seat must do now; the phone calls its owner when it changes
    hidden: list[Pawn]  # the seat's own, which the others have yet to see
    looks_away: bool  # the TV is showing another seat's secret
    secret: Secret | None
    guessing: Guessing | None
    hold: str | None
    interlude: Interlude | None
    next: Text | None  # on the button that leaves a scored round
