"""Which seats hold a hand, and what is in it. A card that was drawn never goes back."""

from game.engine.deck import Card
from game.engine.rules import THEMES
from game.engine.state import Hand, State


def themes_in_turn(seed: int, cards: int) -> tuple[str, ...]:
    """The cards' themes, for a setup that deals none of its own."""
    return tuple(THEMES[(seed + card) % len(THEMES)] for card in range(cards))


def dealt(state: State) -> State:
    """Gives a hand to each seat that is due one, in the order of their rounds, and to no other."""
    due = (state.giver, *(state.givers_to_come if state.rules.cues_ahead else ()))
    state = state._replace(hands={seat: state.hands[seat] for seat in due if seat in state.hands})
    for seat in due:
        if seat not in state.hands and seat not in state.gone:
            state = _deal_to(state, seat)
    return state


def without_hand(state: State, seat: int) -> State:
    return state._replace(hands={one: hand for one, hand in state.hands.items() if one != seat})


def after_new_holders(state: State, seat: int) -> State:
    """A seat's new people have seen its hand. A waiting hand that they saw elsewhere goes."""
    people = {person.id for person in state.seats[seat].people}
    for other, hand in state.hands.items():
        if other != seat and state.prepares(other) and hand.seen_by & people:
            state = without_hand(state, other)
    state = dealt(state)
    if (own := state.hands.get(seat)) is None:
        return state
    state = state.with_hand(seat, seen_by=own.seen_by | people)
    keeps_its_pick = state.prepares(seat) and own.target
    if keeps_its_pick or (own.card is None) == _picks_freely(state, seat):
        return state
    state, card = _draw(state, seat)
    return state.with_hand(seat, card=card)


def _picks_freely(state: State, seat: int) -> bool:
    return state.rules.free_pick or state.seats[seat].free_pick


def _draw(state: State, seat: int) -> tuple[State, Card | None]:
    if _picks_freely(state, seat):
        return state, None
    card = state.deck[state.cards_drawn % len(state.deck)]
    return state._replace(cards_drawn=state.cards_drawn + 1), card


def _deal_to(state: State, seat: int) -> State:
    theme = _theme_for(state, seat) if state.rules.themes else ""
    state, card = _draw(state, seat)
    seen_by = frozenset(person.id for person in state.seats[seat].people)
    hand = Hand(state.hands_dealt, card, theme, seen_by=seen_by)
    return state._replace(hands={**state.hands, seat: hand}, hands_dealt=state.hands_dealt + 1)


def _theme_for(state: State, seat: int) -> str:
    """A card has its own theme. A free pick gets another, as does a theme that would repeat."""
    own = state.themes[state.cards_drawn % len(state.themes)]
    played = [scored.theme for scored in state.history[-len(THEMES) :]]
    order = (state.giver, *state.givers_to_come)
    at = order.index(seat)
    beside = {
        state.hands[one].theme for one in order[max(0, at - 1) : at + 2] if one in state.hands
    }
    beside.update(played[-1:] if at == 0 else ())
    if not (_picks_freely(state, seat) or own in beside):
        return own
    # The next card's theme is left to that card, which it is known to fit.
    used = [*played, *(hand.theme for hand in state.hands.values()), own]
    last_used = {theme: when for when, theme in enumerate(used)}
    first = THEMES.index(own)
    others = (theme for theme in THEMES[first::-1] + THEMES[:first:-1] if theme not in beside)
    return min(others, key=lambda theme: last_used.get(theme, -1))
