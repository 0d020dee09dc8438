# Commands that change the game.
# The syntax is hassil's. An intent's first sentence is its main wording.
language: en

expansion_rules:
  card: (card|question|one)
  deaf: (stop listening|(mute|turn off|switch off) (the|your) (microphone|mic))
  joins: (joins|is joining|wants to join|wants to play|will join|has joined)
  plays: (plays|play|gets|get|wants|want|needs)
  secrets_by: (secrets [by|on|through|to|with] [the]|(set|change|switch) secrets to)

intents:
  pass:
    data:
      - sentences:
          - pass
          - (we|i) [will] pass
          - pass (on this|on this <card>|this <card>)
          - (we|i) give up
  skip:
    data:
      - sentences:
          - skip
          - skip (it|this|that)
          - skip (this|that|the) <card>
          - skip (card|question)
          - (new|another|different|next) (card|question)
          - (get|have) (a different|a new|another) <card>
          - (we've|we) (had|seen) (this|that) <card> [before|already]
  foul:
    data:
      - sentences:
          - foul
          - (that's|that was|i call|we call) [a] foul
          - foul play
          - that's cheating
          - they cheated
  undo:
    data:
      - sentences:
          - undo
          - undo (that|it|the last (move|turn|card|answer))
          - take (that|it) back
          - go back
  bad_card:
    data:
      - sentences:
          - bad card
          - (that's|this is|that was) a bad (card|question)
          - bad question
          - (the|this|that) card (is|was) (wrong|bad|broken)
          - (report|flag|remove) (this|that|the) card
  we_were_right:
    data:
      - sentences:
          - we were right
          - (i was|they were) right
          - (we|i|they) (got|had) (it|that) right
          - that was (right|correct)
          - (we|i) said that
          - that's what (we|i) said
          - (our|my) answer was (right|correct)
          - you misheard [us|me]
          - that should count
          - (that|the) (point|card|one) should (have gone|go) to {who}
          - "{who} (got|had) (that|the) last (one|card|question) right"
  that_was_wrong:
    data:
      - sentences:
          - that was wrong
          - (we were|i was|they were) wrong
          - (we|i|they) got (it|that) wrong
          - that was (incorrect|not right)
          - that (should not|shouldn't|does not|doesn't) count
  mark_right:
    data:
      - sentences:
          - mark it right
          - (mark|count) (it|that|this|us|them) [as] (right|correct)
          - mark (right|correct)
          - give (it to them|them the point)
  mark_wrong:
    data:
      - sentences:
          - mark it wrong
          - (mark|count) (it|that|this|us|them) [as] (wrong|incorrect)
          - mark (wrong|incorrect)
  last_round:
    data:
      - sentences:
          - last round
          - (final|one more|one last) round
          - (make this|this is|make it) the (last|final) round
          - wrap (it|the game) up
          - finish after this round
          - we're (nearly|almost) (there|home)
  quit:
    data:
      - sentences:
          - save and quit
          - quit [the game|game]
          - save and (exit|stop)
          - exit [the game]
          - save the game [and (quit|exit|stop)]
          - stop playing
          - (we|i) (need|have) to stop [playing]
          - go [back] to sleep
  stop_listening:
    data:
      - sentences: ["<deaf>"]
      - slots: {unit: "minute"}
        sentences: ["<deaf> for {number} (minutes|minute)"]
      - slots: {unit: "minute", number: "30"}
        sentences: ["<deaf> for half an hour"]
      - slots: {unit: "hour"}
        sentences: ["<deaf> for an hour", "<deaf> for {number} (hours|hour)"]
  change_game:
    data:
      - sentences:
          - play something else
          - play (a different|another) game
          - (change|switch) [the] (game|games)
      - slots: {teams: "new"}
        sentences: ["(change|switch|swap|shuffle|mix up) [the] teams", "[pick|make] (new|different) teams"]
      - slots: {game: "classic"}
        sentences: ["(switch|change) to <classic>", "play <classic> instead"]
      - slots: {game: "turbo"}
        sentences: ["(switch|change) to <turbo>", "play <turbo> instead"]
      - slots: {game: "whoonu"}
        sentences: ["(switch|change) to <whoonu>", "play <whoonu> instead"]
      - slots: {game: "quiz"}
        sentences: ["(switch|change) to [a|the] <quiz>", "play [a|the] <quiz> instead"]
  go_back:
    data:
      - sentences:
          - go back to the earlier game
          - "[go|switch] back to (the|our) (earlier|other|last|previous|first|old) game"
          - (resume|continue|finish) (the|our) (earlier|other|previous|old) game
  forget_us:
    data:
      - sentences:
          - forget us
          - forget (about us|our names|everything about us|who we are)
          - (delete|erase|clear|wipe) our (history|names|data|records)
  join:
    data:
      - sentences:
          - "{name} joins"
          - add {name}
          - "{name} <joins> [team|the] {team}"
          - "{name} <joins> [us|in|the game]"
          - add [player] {name} to [team|the] {team}
          - add [player] {name} [to the game]
          - new player {name}
          - deal {name} in
      - slots: {arrived: "yes"}
        sentences:
          - "{name} is here [now]"
          - "{name} [has] [just] (arrived|turned up|got here)"
  rename:
    data:
      - sentences:
          - change {player} to {name}
          - rename {player} (to|as) {name}
          - "{player} (is called|should be) {name}"
  leave:
    data:
      - sentences:
          - "{player} is leaving"
          - "{player} (leaves|left|has left|is leaving|quits) [the game]"
          - "{player} (has to|has got to|needs to) (go|leave)"
          - remove {player} [from the game]
  driver:
    data:
      - sentences:
          - "{player} is driving"
          - "{player} (drives|is the driver|will drive)"
          - the driver is {player}
  no_driver:
    data:
      - sentences:
          - nobody is driving
          - (no one|noone) is driving
          - no driver
          - (we've|we) (parked|stopped driving)
          - we're parked
  by_ear:
    data:
      - sentences:
          - "{player} plays by ear"
          - "{player} is blind"
          - "{player} (is playing|will play) by ear"
          - "{player} (cannot see|is visually impaired|has low vision)"
  level:
    data:
      - slots: {level: "kids"}
        sentences:
          - "{who} plays kids cards"
          - "{who} <plays> [the] (kids|kid|easy|children's) [cards|questions|level]"
          - "[give] (kids|easy) (cards|questions) (for|to) {who}"
          - give {who} (kids|easy) (cards|questions)
      - slots: {level: "family"}
        sentences:
          - "{who} plays family cards"
          - "{who} <plays> [the] (family|normal|medium) [cards|questions|level]"
          - "[give] (family|normal) (cards|questions) (for|to) {who}"
          - give {who} (family|normal) (cards|questions)
      - slots: {level: "hard"}
        sentences:
          - "{who} plays hard cards"
          - "{who} <plays> [the] (hard|difficult|harder) [cards|questions|level]"
          - "[give] hard (cards|questions) (for|to) {who}"
          - give {who} hard (cards|questions)
      - slots: {level: "any"}
        sentences:
          - "{who} plays any cards"
          - "{who} <plays> (any|all|all the|mixed) (cards|card|questions|level|levels)"
          - (any|all) cards for {who}
  secrets:
    data:
      - slots: {mode: "ears"}
        sentences:
          - secrets by ears
          - <secrets_by> (ears|ear|covering ears)
          - cover ears for secrets
      - slots: {mode: "screen"}
        sentences:
          - secrets by screen
          - <secrets_by> screen
          - (show secrets on|use) the screen
      - slots: {mode: "earbud"}
        sentences:
          - secrets by earbud
          - <secrets_by> (earbud|earbuds|ear bud|headphones|earphones)
          - use the (earbud|headphones)
      - slots: {mode: "phones"}
        sentences:
          - secrets by phones
          - <secrets_by> (phones|phone)
          - use [our|the] phones
      - slots: {mode: "none"}
        sentences:
          - no secrets
          - secrets (none|off)
          - (turn off|play without) secrets
  car:
    data:
      - sentences:
          - we are in a car
          - (we're|i'm) in (a|the) car
          - car mode [on]
          - (turn on|switch to|use) car mode
          - we're driving
  screen_reader:
    data:
      - sentences:
          - screen reader on
          - screen reader [mode] [on]
          - (turn on|use) [the] screen reader [mode]
          - (i use|i'm using) a screen reader
  screen_reader_off:
    data:
      - sentences:
          - screen reader off
          - turn off [the] screen reader [mode]
  plain:
    data:
      - sentences:
          - plain output
          - plain (text|mode|lines)
          - (use|switch to) plain (output|text)
  wake_phrase:
    data:
      - sentences:
          - change the wake phrase to {phrase}
          - (change|set) [the|your] wake (phrase|word|words) to {phrase}
          - "[the] new wake (phrase|word) is {phrase}"
