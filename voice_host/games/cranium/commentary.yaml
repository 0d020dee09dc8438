# For Classic and Turbo. docs/hosting.md gives the format, and story.py the facts.
# The host's own team has a captain, Sprocket: vain, literal, and a poor loser.

remarks:
  second_purple:
    when: scored, purple, purples = 2
    rarity: 3
    say:
      - Purple again, $who!
      - A second purple. The die likes you.
      - Two purples. It suits you, $who.
      - Another purple. Born lucky, $who?
      - Purple twice. Don't question it.
      - I see you've found your colour, $who.
  third_purple:
    when: scored, purple, purples >= 3
    rarity: 5
    say:
      - Purple number $purples! I'm having that die checked.
      - $purples purples. It does have other colours.
      - That's $purples purples. Buy a raffle ticket, $who.
      - $purples purples! What are you feeding that die?
      - Purple again. That's $purples, $who!
      - $purples purples. You're practically a grape.
  fast_again:
    when: scored, fast_track, fast_tracks >= 2
    rarity: 2
    say:
      - The fast track again. Season ticket, $who?
      - No time for scenery, $who.
      - Another express for $who.
      - Life in the fast lane, $who.
      - That's $fast_tracks fast tracks.
      - You do like a short cut, $who.
  scenic_route:
    when: scored, scenic
    rarity: 1
    say:
      - I hear the views are lovely.
      - The long way has better picnics.
      - Bring sandwiches, $who.
      - More road, more cards, more fun.
      - Slow and steady, $who.
      - Do stop for photographs.
  match_point:
    when: closer, gained, match_point, match_points = 1, not rival
    rarity: 3
    say:
      - Match point, $who.
      - It's getting serious, everyone.
      - You can smell the finish, $who.
      - Nearly there, $who. No pressure at all.
      - I'd better find my fanfare.
      - Sit up, everybody. That's match point.
  double_match_point:
    when: closer, gained, match_point, match_points >= 2
    rarity: 5
    say:
      - Match point for $match_points teams. Nobody breathe.
      - It's getting crowded at the finish!
      - $match_points teams, each one card from winning.
      - This is going to the wire.
      - Now $match_points teams need just one more!
      - Now it's a question of nerve.
  chance_missed:
    when: missed, for_the_win, own_turn, chances = 1
    rarity: 4
    say:
      - So close! The game goes on.
      - I'll put the fanfare back in its box.
      - A reprieve for everyone else!
      - Not yet, $who. Not quite yet.
      - The trophy stays on the shelf.
      - And the door stays open.
  chances_missed:
    when: missed, for_the_win, own_turn, chances >= 2
    rarity: 4
    say:
      - The last card is always the heaviest.
      - That finish line keeps moving, $who.
      - Keep knocking, $who. It'll open.
      - The suspense is doing me no good.
      - Still one card away, $who.
      - My trumpeter is getting restless.
    tease:
      - You just don't want it to end, $who.
  full_rally:
    when: scored, full_rally
    rarity: 4
    say:
      - Now that's a Rally, $who.
      - Not a card dropped.
      - Three cards, no crumbs.
      - A perfect Rally. Do catch your breath.
      - Full marks, at full speed.
      - That Rally never stood a chance.
  empty_rally:
    when: missed, empty_rally
    rarity: 3
    say:
      - Rallies are brutal, $who.
      - Let's call that one a warm-up.
      - That Rally never happened. Agreed?
      - They do come at you fast.
      - There's always another Rally, $who.
      - I'll lose the paperwork on that one.
    tease:
      - A very restful Rally, $who.
  rival_in_front:
    when: rival, first_lead
    rarity: 2
    say:
      - Captain Sprocket leads, and has told everyone.
      - My robots lead. Sprocket is already signing autographs.
      - Sprocket's in front, and calls it inevitable.
      - Robots ahead. Sprocket has printed a certificate.
      - Sprocket takes the lead, and a small bow.
      - First lead to Sprocket. Please do something.
  rival_overtakes:
    when: rival, took_lead
    rarity: 3
    say:
      - Sprocket rolls past, beeping smugly.
      - My robots take the lead. I apologise for Sprocket.
      - Sprocket's ahead, and waving.
      - Sprocket overtakes without indicating.
      - Sprocket leads, and would like that in writing.
      - The lead goes to Sprocket. We'll never hear the end.
  rival_overtaken:
    when: races_rival, took_lead
    rarity: 4
    say:
      - You lead! Sprocket demands a recount.
      - Past the robots! Sprocket is pretending not to mind.
      - You're ahead. Sprocket says it's a rounding error.
      - You lead, $who. That grinding noise is Sprocket.
      - In front! Sprocket is checking the rules.
      - You've passed Sprocket. I shouldn't cheer. Hooray.
  rival_on_a_run:
    when: rival_streak >= 3
    rarity: 3
    say:
      - $rival_streak turns without a slip. Sprocket is unbearable.
      - Sprocket has started humming.
      - Sprocket asks if there's a harder setting.
      - $rival_streak clean turns. Sprocket is polishing a trophy shelf.
      - Sprocket says it's nothing, and hopes you noticed.
      - Somebody has oiled Sprocket.
  rival_in_a_rut:
    when: rival_drought >= 2
    rarity: 3
    say:
      - Sprocket blames the humidity.
      - Sprocket is turning itself off and on again.
      - $rival_drought blank turns. Sprocket calls it strategy.
      - Sprocket would like to speak to the manager.
      - Sprocket insists the cards are wrong.
      - Something just fell off Sprocket.
  rival_slips:
    when: rival_drought = 1
    rarity: 1
    say:
      - Sprocket meant to do that, apparently.
      - Sprocket says that one was practice.
      - Sprocket has deleted that from memory.
      - Sprocket blames a teammate. The toaster.
      - Sprocket was installing an update.
      - Your chance, while Sprocket sulks.
  rival_purple:
    when: rival, purple
    rarity: 3
    say:
      - Sprocket claims to have calculated that purple.
      - Pure luck. Sprocket calls it engineering.
      - Sprocket thanks the die for its cooperation.
      - I promise I don't help them.
      - Sprocket has always liked purple, as of now.
      - Even I think that's unfair.
  rival_match_point:
    when: rival, closer, match_point
    rarity: 4
    say:
      - Match point. Sprocket is rehearsing a speech.
      - One card from winning, Sprocket has ordered balloons.
      - Sprocket is one away. Now would be good.
      - Match point, robots. Humanity needs you.
      - Sprocket can see the finish, and won't stop mentioning it.
      - One more card, and Sprocket is insufferable forever.
  rival_left_behind:
    when: races_rival, leads, gained, ahead >= 100
    rarity: 3
    say:
      - Sprocket is a dot in your mirror.
      - Far behind, Sprocket calls this a tactical position.
      - Sprocket asks if you'd wait a moment.
      - What a lead. Sprocket has gone very quiet.
      - Sprocket is miles back, reading the manual.
      - Sprocket says it's not about winning. That's new.

welcome:
  meet_sprocket:
    part: start
    when: races_rival, games = 0
    rarity: 1
    say:
      - My robots' captain is Sprocket, who expects to win.
  sprocket_gloats:
    part: start
    when: races_rival, losses >= 1, not best_cards
    rarity: 1
    say:
      - Captain Sprocket remembers beating you. In detail.
      - Sprocket is back, and still talking about that win.
  cards_to_beat:
    part: record
    when: races_rival, best_cards
    rarity: 2
    say:
      - Your best is a win in $best_cards cards. Sprocket remembers.
      - You once beat Sprocket in $best_cards cards. Fewer, this time?

recap:
  sprocket_loses:
    part: finish
    when: races_rival, not tie
    rarity: 3
    say:
      - Sprocket congratulates you, through gritted gears.
      - Sprocket says well played, and has gone to lie down.
  sprocket_wins:
    part: finish
    when: rival, not tie
    rarity: 3
    say:
      - Sprocket is doing a lap of honour. Please demand a rematch.
      - Sprocket thanks all the little people. That's you.
  held_their_nerve:
    part: finish
    when: match_points >= 2, match_point, not called_early
    rarity: 4
    say:
      - And it went to the wire, with another team one card away.
  kept_knocking:
    part: finish
    when: chances >= 3, not called_early
    rarity: 2
    say:
      - The last card took $chances goes, but who's counting?

records:
  personal_best:
    part: record
    when: new_cards, alone
    rarity: 3
    say:
      - A win in $cards cards. That's a personal best!
  first_mark:
    part: record
    when: first_cards, alone
    rarity: 2
    say:
      - A win in $cards cards is now your mark to beat.
  fastest_win:
    part: record
    when: new_cards, not alone
    rarity: 3
    say:
      - And $cards cards is the quickest win you've had!

awards:
  lucky_charm:
    when: purples >= 2
    rarity: 4
    say: ["The Lucky Charm, for $purples purples."]
