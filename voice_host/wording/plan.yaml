setup.game:
  long: Shall we play $games? I can recommend one. Tell me too if anyone is blind or driving, or you have the real box.
  short: Which game? $games?
setup.that_game: Shall we play $games, or another?
setup.noted: Noted.
setup.no_cards: I have no cards for $game.
setup.length: Quick, about twenty minutes, or the full game? Or tell me how long you have.
setup.players: Who's playing? Tell me everyone's names.
setup.players_in_car: Who's playing, and who's driving?
setup.who_else: I have $names, and you said $count. Who else?
setup.guests: I'll call you $name for now. Tell me your names whenever you like.
setup.same_players: Same as last time? That's $names, and $game.
setup.no_box: $game can't be played with your $box, so I'll manage without.
setup.teams: $teams.
setup.nameless: "$teams: $names."
setup.table: "Playing tonight: $names."
setup.lone_team: It's $names against my own team of robots.
setup.agreed: Is that right?
setup.mend: Tell me what to change, or say start again.
setup.going_on: I'll go ahead with that. You can change it at any time.
setup.nearest: $game would work. Shall we play that?
setup.too_many_teams: This game takes $most teams at most, so I've regrouped you.
setup.too_big_for_one_team: That's too many for one team, so I've split you up.
setup.paper:
  long: Fetch paper and pencils.
  short: ""

options.by_ear: Is anyone blind, or playing by ear alone?
options.screen_reader: Should I keep quiet, and print for your own screen reader?
options.car: Are you in a car?
options.more: At any time you can tell me about a real box, or say slower, faster, longer timer, timer off, or tutorial.

who.your_name: And what's your own name?
who.their_name: What shall I call your $relation?
who.new: What's their name?
who.namesake: Two of you are called $name. What shall I call the second?
who.children: Are any of you children? Tell me who, or say no.
who.which: Which of you is that?
who.which.unknown: I can't tell who, so I'll leave it. Tell me again with a name.
who.by_ear: Who can't see the game?
who.by_ear.unknown: I can't tell who, so I'll leave it. Tell me any time who is blind.
who.by_eye: Who can't hear me well?
who.age: Whose age is that?
who.level: Whose cards shall I change?
who.leave: Who's leaving?
who.points: Whose score shall I change?
who.rename: Whose name is that?
who.driver: Who's driving?
who.driver.unknown: I'll carry on as if the driver isn't playing. If they are, tell me who it is.
who.first: Whose birthday comes next?
who.birthday.unknown: Never mind. We'll go in order.

# Each change to the plan has a line that checks it, and one that tells of it.
change: $questions
change.new_game: Put this game aside, and start $game?
changed.new_game: ""
changed.game: $game, then.
way.turns: in turns
way.all_play: All play
way.together: together against the host
way.full: with secret gifts
way.quick: Quick Whoonu
change.way: Change the way we play, to $way?
changed.way: $way, then.
box.cards: cards
box.board: board
box.both: whole box
change.box: Use your own $box?
changed.box: Your own $box, then.
change.no_box: Play without your box?
changed.no_box: No box, then. I have all that we need.
change.minutes: Finish in about $minutes?
changed.minutes: I'll have us done in about $minutes.
change.no_limit: Drop the time limit?
changed.no_limit: No time limit, then.
change.questions: Make it $questions in all?
changed.questions: $questions it is, in whole rounds.
change.timer: Change the timer to $seconds seconds, in the middle of this card?
changed.timer: Cards now get $seconds seconds.
change.timer_off: Turn the timer off, in the middle of this card?
changed.timer_off: The timer is off.
change.car: Switch to the game for cars?
changed.car: A game for the road, then. I'll do the performing.
change.no_car: Are we out of the car?
changed.no_car: Out of the car, then.
change.join: Add $who to the game?
changed.join: Welcome, $who! I'll deal you in.
change.join_team: Add $who to $team?
changed.join_team: Welcome, $who! You're with $team.
change.late: Save a place for $who?
changed.late: I'll save a place for $who. Just tell me, $wake, $name is here.
change.leave: Go on without $who?
changed.leave: Goodbye, $who!
change.teams: Change the teams to $teams. Is that right?
changed.teams: $teams.
change.rename: Change $old to $new?
changed.rename: $new it is.
change.level: Give $who $level cards?
changed.level: $level cards for $who.
change.by_ear: Play every card for $who by ear?
changed.by_ear: Every card for $who will be played by ear.
change.not_by_ear: Stop playing by ear for $who?
changed.not_by_ear: No more playing by ear for $who.
change.by_eye: Give $who only cards that need no hearing?
changed.by_eye: No card for $who will need hearing or speech.
change.not_by_eye: Stop playing by eye for $who?
changed.not_by_eye: No more playing by eye for $who.
change.driver: So $who is driving?
changed.driver: $who is driving, and only ever needs to talk. No clock for $who.
change.no_driver: So none of you is driving?
changed.no_driver: Nobody's driving, then.
changed.no_further: I have no $way cards than these.
changed.nothing: That's how I have it already.

cannot: I can't do that, but I can host Cranium, Whoonu or a quiz.
cannot.in_play: I can't do that, but I can change the players, the time, the cards or the score.
cannot.way: I can't play $game that way, but I can switch to another game.
cannot.questions: I can't ask that number, but I can ask from 1 to 500 questions.
cannot.count_questions: I can't count questions in this game, but I can finish it in a time that you name.
cannot.minutes: I can't plan for that time, but I can for anything from a minute to ten hours.
cannot.timer: I can't set that, but I can give a card from a second to an hour, or no clock at all.
cannot.first: I can't change the order of turns, but I can start again.
cannot.teams: I can't make more teams than there are players.
cannot.no_teams: I can't move anyone, as this game has no teams.
cannot.move: I can't move anyone until there are two teams, but you can tell me who is against whom.
cannot.long_name: I can't take a name that long, but I can take one of up to $most letters.
cannot.rename: That name is in use on a phone, so I can change it only between games.
refused.duplicate_name: That name is taken.
refused.too_few_players: That would leave too few to play. I can stop now with a result, or switch to another game.
refused.too_many_players: This game has no room for another player, but I can switch to one that has.
refused.too_many_people: I can't keep track of any more players.

points.to: $points to $who.
points.from: $points from $who.
points.confirm: $what Is that right?
points.done: $what
points.stuck: I can't move them from where they stand, but I can change a card's verdict.
points.too_many: I can't do that, but I can give or take up to $most at a time.
deed.points: That change to the score
deed.stop: The early finish
redeal.confirm: Deal $name a new hand?
redeal.done: A new hand for $name.
redeal.none: I can deal a new hand only in Whoonu, to someone who has yet to give.
offer.harder: $team, you make it look easy. Harder cards?
offer.harder.taken: Harder it is.
stop.confirm: Stop now, and see who won?
how_long: About $minutes minutes of the game to go.
how_long.timer: Each card has $seconds seconds, unless you want no clock.
how_long.nearly: We're nearly done.
how_long.unseen: I can't see your board, but I can call the last round at a time that you name.
how_long.games: A quick game takes about twenty minutes. Tell me how long you have, and I'll fit it to that.
pace.last_round: Time's nearly up, so this is the last round.
pace.made_up: To make up for lost turns, $who starts level with last place.
recommend: I'd suggest $game. $why
recommend.blindly: Tell me who's here, and I may know better.
recommend.deck: For drawing, pick Creative Cat. For trivia, Data Head. For words, Word Worm. For acting, Star Performer.
classic.pitch: It's a race for teams, with drawing, acting, words and trivia.
turbo.pitch: It's the faster race for teams.
whoonu.pitch: It's easy and chatty. You guess each other's favourite things.
quiz.pitch: It works for any number, and everyone gets questions at their own level.
classic.longer: We have time in hand, so I've made the race longer.
turbo.longer: We have time in hand, so I've made the race longer.
whoonu.longer: We have time in hand, so after this round we'll all go again.

needs.screen_reader: From now on I'll print instead of speaking. Press the space bar to talk, and again when you've finished. To hear me again, type screen reader off.
needs.no_screen_reader: I'm speaking again.
unclear.too_long: That line is too long. Keep it to 1,000 characters.

resume.offer: You have an unfinished game of $game, with $names. Shall we carry on with it?
resume.kept: I'll keep that one saved.
resume.welcome: Welcome back to $game.
resume.ready: The clock is stopped. Say ready when you are.

won: ["Congratulations, $who!", "Take a bow, $who!"]
won.tie: It's a tie! Congratulations, $who!
won.rival: $who win this one! I'll try not to gloat.
after: Play again, try another game, or is that all?

lobby:
  long: Pick your teams and a game on the screen, and start when everyone is in.
  short: ""
lobby.empty: Nobody has joined yet.
lobby.not_yet: We can't start. $why
lobby.knock: $name asks to join. Shall I let them in?
lobby.not_now: Not just now, $name. You can ask again later.
