# Questions that the host answers in a sentence.
# The syntax is hassil's. An intent's first sentence is its main wording.
language: en

expansion_rules:
  may: (can|may)
  one_of_us: (i|we|you|he|she|they|the performer)
  deed: (talk|speak|point|write|mime|gesture|hum|sing|use words|use letters|use numbers|use props|make (sounds|noises|noise))

intents:
  explain:
    data:
      - sentences:
          - what is this card
          - what is {topic}
          - what (kind|sort|type) of card is (this|it|that)
          - what's this (activity|one)
          - what do (we|i) have to do [here|on this card]
          - what are {topic}
          - what does {topic} (mean|do)
          - what is {topic} for
          - how (does|do) {topic} work
          - how do (we|i|you) (play|do) {topic}
          - (explain|tell us about|tell me about) {topic}
          - what happens (on|in|with|at|if we|when we) {topic}
      - slots: {topic: "points"}
        sentences:
          - does a (hint|clue) cost [anything|points|a point]
          - (what|how much) does a (hint|clue) cost
          - (are hints|is a hint) free
  allowed:
    data:
      - sentences:
          - what is allowed
          - <may> <one_of_us> <deed>
          - (am i|are we|are you|are they|is he|is she|is the performer) allowed to <deed>
          - is (talking|pointing|writing|miming|humming|singing|that|this) allowed
          - what (am i|are we|is the performer) allowed to do
          - what <may> the performer do
  how_to_win:
    data:
      - sentences:
          - how do we win
          - how (to|do (i|you|we)) win [the game|this game]
          - what's the (goal|aim|object|point) of (the|this) game
          - (how|when) does (the|this) game end
  teams:
    data:
      - sentences:
          - what are the teams
          - who's on (which|what|my|our|each|the other) team
          - (which|what) team am i (on|in)
          - (<show>|repeat) the teams [again]
          - who is (on|in) [team] {team}
          - (which|what) team is {player} (on|in)
  who_next:
    data:
      - sentences:
          - who is next
          - who (goes|plays|is up) next
          - whose (turn|go) is [it] next
          - who's after (us|me|them)
  who_performs:
    data:
      - sentences:
          - who is performing
          - who (performs|draws|acts|hums|sculpts|spells)
          - who's (drawing|acting|humming|sculpting|spelling|the performer)
          - whose turn is it to (perform|draw|act|hum|sculpt|spell)
  last_answer:
    data:
      - sentences:
          - what was the answer
          - what was the (last|previous|right|correct) answer [again]
          - what was the answer (again|to the last (one|card|question))
          - "[the] (last|previous) answer"
  what_heard:
    data:
      - sentences:
          - what did you hear
          - what did you hear (me|us|them) say
          - what (do|did) you think (i|we|they) said
  why:
    data:
      - sentences:
          - why was that wrong
          - why (is|was) (that|it) (wrong|right)
          - why (didn't|doesn't|did|does) (that|it) count
          - why did (we|they) (lose|get|not get) (that|it)
          - explain (that|the|your) ruling
  repeat_letter:
    data:
      - slots: {place: "1"}
        sentences:
          - what was the first letter
          - <recall_the> first letter [again]
      - slots: {place: "2"}
        sentences: ["<recall_the> second letter [again]"]
      - slots: {place: "3"}
        sentences: ["<recall_the> third letter [again]"]
      - slots: {place: "4"}
        sentences: ["<recall_the> fourth letter [again]"]
      - slots: {place: "5"}
        sentences: ["<recall_the> fifth letter [again]"]
      - slots: {place: "6"}
        sentences: ["<recall_the> sixth letter [again]"]
      - slots: {place: "7"}
        sentences: ["<recall_the> seventh letter [again]"]
      - slots: {place: "8"}
        sentences: ["<recall_the> eighth letter [again]"]
      - slots: {place: "9"}
        sentences: ["<recall_the> ninth letter [again]"]
      - slots: {place: "10"}
        sentences: ["<recall_the> tenth letter [again]"]
      - slots: {place: "11"}
        sentences: ["<recall_the> eleventh letter [again]"]
      - slots: {place: "12"}
        sentences: ["<recall_the> twelfth letter [again]"]
      - slots: {place: "last"}
        sentences: ["<recall_the> (last|final) letter [again]"]
  can_you_hear:
    data:
      - sentences:
          - can you hear me
          - (can|do) you hear (me|us)
          - are you (there|listening|still there|awake)
          - is (this thing|the microphone|the mic) (on|working)
  address:
    data:
      - sentences:
          - (what's|what is) (your|the) (address|ip address|web address|join code|code)
          - how do (i|we) (join|connect) (from|with|on) (a|my|our) (phone|phones)
  recording:
    data:
      - sentences:
          - are you recording
          - are you recording (us|me|this)
          - do you record [us|me|this]
          - (is this|are we) being recorded
          - are you (online|connected to the internet)
  tell_answer:
    data:
      - sentences:
          - tell us the answer
          - <show> the answer
          - what's the (answer|right answer|secret)
  thanks:
    data:
      - sentences:
          - thank you host
          - (thanks|cheers) host
  who_are_you:
    data:
      - sentences:
          - who are you
          - what are you
          - what's your name
          - are you (a robot|a computer|a real person|human|real)
