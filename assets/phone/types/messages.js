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
 * @property {"skip" | "next"} type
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
 * @property {string} turn_id
 * @property {string | null} square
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
 * @typedef {object} CueForm
 * @property {string} id
 * @property {boolean} may_say_aloud
 * @property {boolean} may_skip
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
 */

/**
 * The first message of every connection.
 * @typedef {object} Hello
 * @property {"hello"} type
 * @property {string} room
 * @property {string | null} token
 */

/**
 * Takes the whole stage while the game is held.
 * @typedef {object} Interlude
 * @property {Text} title
 * @property {"pause" | "screen"} icon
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
 * @property {string} square
 */

/**
 * The squares that the guest's team-mates are considering.
 * @typedef {object} Mates
 * @property {"mates"} type
 * @property {Array<MateChoice>} choices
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
 * @property {boolean} colour_help
 * @property {string} turn_id
 * @property {Game} game
 * @property {Text | null} headline
 * @property {"thinking" | "delighted" | "dismayed" | null} face
 * @property {string | null} due
 * @property {Array<Pawn>} hidden
 * @property {boolean} shares_choice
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
 * @property {Array<string> | null} card
 * @property {string | null} target
 * @property {Text} cover
 * @property {boolean} in_front
 * @property {boolean} may_pick
 * @property {CueForm | null} cue_form
 */

/**
 * @typedef {object} SetColourHelp
 * @property {number} id
 * @property {"colour_help"} type
 * @property {boolean} on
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

/** @typedef {Hello | Ping | Consider | SetColourHelp | Release | Join | JoinTeam | Claim | Withdraw | Leave | Pick | Cue | Guess | BareMove} FromPhone */

/** @typedef {Welcome | Refused | Pong | Answer | News | Clock | Mates | LockedScreen | AskedScreen | JoinScreen | LobbyScreen | PlayScreen} ToPhone */

/** @typedef {LockedScreen | AskedScreen | JoinScreen | LobbyScreen | PlayScreen} State */

export {};
