// Made by `python -m tools.make.phone_types` from game/phones/messages. Do not edit.

/**
 * @typedef {object} Answer
 * @property {"answer"} type
 * @property {number} id
 * @property {Text | null} problem
 */

/**
 * The guest waits for the host's answer.
 * @typedef {object} AskedScreen
 * @property {"state"} type
 * @property {string} language
 * @property {"asked"} screen
 * @property {string} name
 * @property {string} pawn
 */

/**
 * A move that has nothing but its name.
 * @typedef {object} BareMove
 * @property {number} id
 * @property {string} turn_id
 * @property {"skip" | "next" | "double"} type
 */

/**
 * Asks the host to make this phone the table's card.
 * @typedef {object} BeTheCard
 * @property {number} id
 * @property {"be_the_card"} type
 */

/**
 * The file /boards/NAME.json.
 * @typedef {object} BoardFile
 * @property {Array<string>} colours
 * @property {Record<string, BoardWords>} words
 */

/**
 * @typedef {object} BoardWords
 * @property {Array<string>} descriptions
 * @property {Record<string, string>} regions
 */

/**
 * The table's card, while no giver needs it.
 * @typedef {object} CardScreen
 * @property {"state"} type
 * @property {string} language
 * @property {"card"} screen
 */

/**
 * @typedef {object} Claim
 * @property {number} id
 * @property {string} name
 * @property {boolean} namesake
 * @property {boolean | null} same_person
 * @property {"claim"} type
 * @property {string} person
 */

/**
 * @typedef {object} Clock
 * @property {"clock"} type
 * @property {number | null} seconds
 */

/**
 * The square that the guest has chosen and not yet confirmed.
 * @typedef {object} Consider
 * @property {"consider"} type
 * @property {string} move_id
 * @property {string | null} square
 */

/**
 * The seconds until the next round begins by itself.
 * @typedef {object} Count
 * @property {"count"} type
 * @property {number | null} seconds
 */

/**
 * @typedef {object} Cue
 * @property {number} id
 * @property {string} turn_id
 * @property {"cue"} type
 * @property {string | null} text
 * @property {boolean} overrule
 */

/**
 * @typedef {object} CueAhead
 * @property {number} id
 * @property {number} hand
 * @property {"cue_ahead"} type
 * @property {string} target
 * @property {string} text
 * @property {boolean} overrule
 */

/**
 * @typedef {object} CueForm
 * @property {string} id
 * @property {boolean} may_say_aloud
 * @property {boolean} may_skip
 * @property {Array<Idea>} ideas
 */

/**
 * The cue that a member of a team has typed so far.
 * @typedef {object} Draft
 * @property {"draft"} type
 * @property {string} form_id
 * @property {string} text
 * @property {boolean} restored
 */

/**
 * The file /facts.json.
 * @typedef {object} Facts
 * @property {Array<string>} pawns
 * @property {Record<string, string>} languages
 * @property {Limits} limits
 */

/**
 * What every seat may know.
 * @typedef {object} Game
 * @property {string} board
 * @property {string} phase
 * @property {Text | null} round
 * @property {number} round_id
 * @property {Array<ScoreRow>} players
 * @property {Array<number>} standings
 * @property {TableScore | null} table
 * @property {Array<number>} acting
 * @property {Theme | null} theme
 * @property {Array<string | null>} cues
 * @property {Array<Pawn>} pawns
 * @property {string | null} revealed
 */

/**
 * @typedef {object} Guess
 * @property {number} id
 * @property {string} turn_id
 * @property {"guess"} type
 * @property {string} square
 */

/**
 * The board of a seat that guesses in this round.
 * @typedef {object} Guessing
 * @property {string | null} id
 * @property {boolean} may_place
 * @property {Array<string>} taken
 * @property {Text} status
 * @property {"offered" | "last_chance" | null} double
 */

/**
 * The first message of every connection.
 * @typedef {object} Hello
 * @property {"hello"} type
 * @property {string} room
 * @property {string | null} token
 */

/**
 * Stops the count to the next round.
 * @typedef {object} HoldCount
 * @property {number} id
 * @property {string} turn_id
 * @property {"hold_count"} type
 */

/**
 * @typedef {object} HostButton
 * @property {string} id
 * @property {Text} label
 * @property {Text | null} note
 * @property {boolean | null} chosen
 * @property {boolean} main
 * @property {Text | null} question
 */

/**
 * The buttons that the host's phone is offered. Other phones get no sections.
 * @typedef {object} HostPanel
 * @property {"host"} type
 * @property {Array<HostSection>} sections
 * @property {Array<string>} waiting
 */

/**
 * The press of a button on the host's panel.
 * @typedef {object} HostPress
 * @property {number} id
 * @property {"host"} type
 * @property {string} button
 */

/**
 * @typedef {object} HostSection
 * @property {Text | null} title
 * @property {Array<HostButton>} buttons
 */

/**
 * @typedef {object} Idea
 * @property {string} text
 * @property {string} picture
 */

/**
 * Takes the whole stage while the game is held.
 * @typedef {object} Interlude
 * @property {Text} title
 * @property {"pause" | "screen" | "eye-off"} icon
 * @property {Text | null} hint
 * @property {Text | null} button
 */

/**
 * @typedef {object} Join
 * @property {number} id
 * @property {string} name
 * @property {boolean} namesake
 * @property {boolean | null} same_person
 * @property {"join"} type
 * @property {string} pawn
 * @property {boolean} pawn_chosen
 */

/**
 * @typedef {object} JoinScreen
 * @property {"state"} type
 * @property {string} language
 * @property {"join" | "ask"} screen
 * @property {Offer} offer
 * @property {SeatLabel | null} known
 * @property {boolean} awaited
 */

/**
 * @typedef {object} JoinTeam
 * @property {number} id
 * @property {string} name
 * @property {boolean} namesake
 * @property {boolean | null} same_person
 * @property {"team"} type
 * @property {string} person
 */

/**
 * @typedef {object} Leave
 * @property {number} id
 * @property {"leave"} type
 */

/**
 * The most characters of a name and a cue, and the length of a room code.
 * @typedef {object} Limits
 * @property {number} name
 * @property {number} cue
 * @property {number} code
 */

/**
 * @typedef {object} LineupSeat
 * @property {string} name
 * @property {string} pawn
 * @property {boolean} computer
 * @property {Array<string>} members
 * @property {boolean} phone
 */

/**
 * @typedef {object} LobbyScreen
 * @property {"state"} type
 * @property {string} language
 * @property {"lobby"} screen
 * @property {number} seat
 * @property {string} name
 * @property {boolean} colour_help
 * @property {string} speaks
 * @property {Array<LineupSeat>} lineup
 * @property {Array<string>} pawns
 */

/**
 * @typedef {object} LockedScreen
 * @property {"state"} type
 * @property {string} language
 * @property {"locked"} screen
 */

/**
 * @typedef {object} MateChoice
 * @property {string} name
 * @property {string} move_id
 * @property {string} square
 */

/**
 * @typedef {object} MateDraft
 * @property {string} form_id
 * @property {string} text
 */

/**
 * What the guest's team-mates have chosen or typed so far.
 * @typedef {object} Mates
 * @property {"mates"} type
 * @property {Array<MateChoice>} choices
 * @property {MateDraft | null} draft
 */

/**
 * A change that the guest did not make.
 * @typedef {object} News
 * @property {string} key
 * @property {Record<string, string | number>} values
 * @property {"news"} type
 * @property {string} id
 */

/**
 * The ways in. It is all that a phone without a seat learns of a running game.
 * @typedef {object} Offer
 * @property {Array<string>} pawns
 * @property {string | null} closed
 * @property {Array<OfferedSeat>} playing
 * @property {Array<OfferedSeat>} free_seats
 * @property {Array<OfferedSeat>} teams
 */

/**
 * @typedef {object} OfferedSeat
 * @property {string} name
 * @property {string} pawn
 * @property {boolean} computer
 * @property {Array<string>} members
 * @property {string} id
 */

/**
 * @typedef {object} Pawn
 * @property {number} seat
 * @property {string} square
 * @property {number} number
 */

/**
 * @typedef {object} Pick
 * @property {number} id
 * @property {string} turn_id
 * @property {"pick"} type
 * @property {string} square
 */

/**
 * @typedef {object} PickAhead
 * @property {number} id
 * @property {number} hand
 * @property {"pick_ahead"} type
 * @property {string} square
 */

/**
 * @typedef {object} Ping
 * @property {"ping"} type
 */

/**
 * @typedef {object} PlayScreen
 * @property {"state"} type
 * @property {string} language
 * @property {"play"} screen
 * @property {number} seat
 * @property {string} name
 * @property {boolean} is_the_card
 * @property {boolean} colour_help
 * @property {string} speaks
 * @property {string} turn_id
 * @property {Game} game
 * @property {Text | null} headline
 * @property {Array<ShownCue>} typed_cues
 * @property {"thinking" | "delighted" | "dismayed" | null} face
 * @property {string | null} due
 * @property {Array<Pawn>} hidden
 * @property {boolean} looks_away
 * @property {Secret | null} secret
 * @property {Guessing | null} guessing
 * @property {string | null} hold
 * @property {Interlude | null} interlude
 * @property {Text | null} next
 */

/**
 * @typedef {object} Pong
 * @property {"pong"} type
 */

/**
 * The last message of a connection.
 * @typedef {object} Refused
 * @property {"refused"} type
 * @property {string} reason
 */

/**
 * Ends whatever holds the game, such as a pause.
 * @typedef {object} Release
 * @property {number} id
 * @property {string} turn_id
 * @property {"release"} type
 * @property {string} hold
 */

/**
 * @typedef {object} ScoreRow
 * @property {string} name
 * @property {string} pawn
 * @property {boolean} computer
 * @property {Array<string>} members
 * @property {number} seat
 * @property {number | null} score
 * @property {number} gain
 * @property {number | null} place
 * @property {boolean} winner
 * @property {boolean} waiting
 * @property {"giving" | "thinking" | "done" | null} activity
 * @property {boolean} doubled
 */

/**
 * A seat or a person, as a list shows them.
 * @typedef {object} SeatLabel
 * @property {string} name
 * @property {string} pawn
 * @property {boolean} computer
 * @property {Array<string>} members
 */

/**
 * The card or the colour that a seat holds. The page covers it until it is tapped.
 * @typedef {object} Secret
 * @property {string} id
 * @property {number | null} ahead
 * @property {Array<string> | null} card
 * @property {string | null} target
 * @property {Theme | null} theme
 * @property {Text} cover
 * @property {Text} peek
 * @property {Text | null} headline
 * @property {boolean} in_front
 * @property {boolean} on_board
 * @property {string | null} pick_id
 * @property {CueForm | null} cue_form
 */

/**
 * @typedef {object} SetColourHelp
 * @property {number} id
 * @property {"colour_help"} type
 * @property {boolean} on
 */

/**
 * @typedef {object} ShownCue
 * @property {string} text
 * @property {string} beneath
 * @property {string} picture
 */

/**
 * The phone's language. It becomes its person's if they have none, or if it is `by_hand`.
 * @typedef {object} Speak
 * @property {"speak"} type
 * @property {string} language
 * @property {boolean} by_hand
 */

/**
 * @typedef {object} Stars
 * @property {number} earned
 * @property {number} most
 */

/**
 * The whole table's score, in co-op.
 * @typedef {object} TableScore
 * @property {number} score
 * @property {Stars | null} stars
 * @property {Text | null} next_rating
 * @property {number | null} points_to_next
 */

/**
 * A text of the locales, which each phone puts into its own language.
 * @typedef {object} Text
 * @property {string} key
 * @property {Record<string, string | number>} values
 */

/**
 * @typedef {object} Theme
 * @property {Text} name
 * @property {string} picture
 */

/**
 * @typedef {object} Welcome
 * @property {"welcome"} type
 * @property {string} token
 */

/**
 * Takes back a wish that waits for the host.
 * @typedef {object} Withdraw
 * @property {number} id
 * @property {"withdraw"} type
 */

/** @typedef {Hello | Ping | Consider | Draft | Speak | SetColourHelp | Release | HoldCount | HostPress | Join | JoinTeam | Claim | BeTheCard | Withdraw | Leave | Pick | Cue | Guess | BareMove | PickAhead | CueAhead} FromPhone */

/** @typedef {Welcome | Refused | Pong | Answer | News | Clock | Count | Mates | HostPanel | LockedScreen | AskedScreen | JoinScreen | LobbyScreen | CardScreen | PlayScreen} ToPhone */

/** @typedef {LockedScreen | AskedScreen | JoinScreen | LobbyScreen | CardScreen | PlayScreen} State */

export {};
