# For any game that has scores. docs/hosting.md gives the format, and story.py the facts.
# A line may claim only what its `when` proves. $who may be one player or a team, so no verb agrees with it.

remarks:
  first_lead:
    when: first_lead, not rival
    rarity: 2
    say:
      - First into the lead, $who.
      - We have a leader, and it's $who.
      - You're out in front, $who!
      - Out in front, $who. How's the view?
      - The game's first lead goes to $who.
      - There's your target, everyone else. It's $who.
  took_lead:
    when: took_lead, not rival, not races_rival
    rarity: 3
    say:
      - And that's the lead, $who!
      - New leader! It's $who.
      - Mirror, signal, overtake. Nicely done, $who.
      - Change at the top. Step up, $who.
      - Look who's in front. Hello, $who.
      - The lead goes to $who. Keep it warm.
      - Excuse me, coming through. The lead, $who.
  passed_the_leader:
    when: took_lead, passed_top, not rival, not races_rival
    rarity: 3
    say:
      - Past $top, and into the lead!
      - Wave to $top as you go by, $who.
      - You've overtaken $top. The lead, $who!
      - Behind $top a moment ago, and now in front.
      - Sorry, $top. Coming past is $who.
      - From chasing $top to leading. Well done, $who.
  comeback:
    when: took_lead, worst_behind >= 100, not rival
    rarity: 5
    say:
      - From miles back to first. What a comeback, $who!
      - I'd written your consolation speech, $who. You're leading!
      - Way behind, and now in front. Bravo, $who!
      - That, everyone, is a comeback. The lead, $who!
      - Remember being far behind, $who? You're leading.
      - All that ground made up. You lead, $who!
  last_to_first:
    when: took_lead, was_last, sides >= 3
    rarity: 5
    say:
      - Last to first in one turn, $who!
      - From the bottom to the top. Hello, $who!
      - Last a moment ago, $who. Now first!
      - You've passed everybody at once, $who.
      - Turn the table upside down. You lead, $who!
      - Who needs the middle? Last to first, $who.
  seesaw:
    when: took_lead, lead_changes >= 3, not rival
    rarity: 4
    say:
      - That's $lead_changes changes of lead. I'm getting dizzy.
      - The lead changes again. Your go, $who.
      - Nobody can keep this lead. Try, $who.
      - I'm keeping score in pencil now. You lead, $who.
      - It's a seesaw! Up you go, $who.
      - $lead_changes lead changes. Somebody fetch me a chair.
  drew_level:
    when: drew_level
    rarity: 3
    say:
      - Level at the top!
      - Nothing between $who and $top.
      - Neck and neck with $top!
      - Make room at the top for $who.
      - A shared lead. How very polite.
      - Dead level in front. I do like this.
  closing_in:
    when: gained, trails, gap_shrank, behind <= 40, was_behind >= 60, not rival
    rarity: 3
    say:
      - The gap is closing, $top.
      - Don't look round, $top. It's $who.
      - Within touching distance now, $who.
      - That lead just got a lot smaller.
      - Hot on the heels of $top.
      - Those footsteps, $top? That's $who.
  pulling_away:
    when: leads, gained, ahead >= 100, not rival
    rarity: 2
    say:
      - That's a long lead, $who.
      - Plenty of daylight behind you, $who.
      - Send us a postcard from up there, $who.
      - Way out in front, $who.
      - Somebody had better go after $who.
      - I need binoculars for $who.
    tease:
      - Big lead, $who. Do try to look humble.
  long_reign:
    when: leads, gained, turns_ahead >= 8, not rival
    rarity: 2
    say:
      - Still in front, $who. Comfortable up there?
      - $turns_ahead turns in the lead for $who.
      - That lead has your name on it, $who.
      - I'll start charging rent on first place, $who.
      - First place again, $who. It's becoming a habit.
      - Still leading, $who. You've put up curtains.
  off_the_mark:
    when: off_the_mark, turns >= 3, not rival
    rarity: 2
    say:
      - And you're off the mark, $who!
      - Welcome to the scoreboard, $who.
      - That's everybody under way.
      - Here we go, $who. Now it's a contest.
      - Up and running, $who.
      - Nobody's on nothing now. Lovely.
  off_the_bottom:
    when: was_last, not is_last, gained, sides >= 3
    rarity: 2
    say:
      - Climbing, $who!
      - Onward and upward, $who.
      - That's you moving up, $who.
      - Watch out for $who, everyone.
      - Ground made up by $who.
      - The only way was up, $who, and you took it.
  fighting_back:
    when: gained, behind >= 80, not rival, own_turn
    rarity: 1
    say:
      - Every comeback starts somewhere, $who.
      - That's the spirit, $who. Keep coming.
      - A long way back, but moving.
      - One step at a time, $who.
      - The tortoise won, remember.
      - Chip away, $who. Chip away.
  close_game:
    when: leads, ahead <= 25, turns >= 6
    rarity: 1
    say:
      - There's very little in this.
      - Only just in front, $who.
      - A slim lead for $who. Wafer thin.
      - This is close. I'd bite my nails, given nails.
      - Too close to call, so I shan't.
      - Ahead by a whisker, $who.

welcome:
  champions:
    part: tally
    when: champions, not races_rival
    rarity: 1
    say:
      - Top of our table, with $wins, $champions.
      - So far, $wins for $champions. No pressure.
      - The form book says $champions, with $wins.

recap:
  led_all_the_way:
    part: middle
    when: opened, lead_changes = 0, leads, turns >= 3
    rarity: 2
    say:
      - First in front, and never overtaken.
      - Nobody else led, all game.
      - Ahead from start to finish!
  overtook:
    part: middle
    when: lead_changes >= 1, not opened, not tie
    rarity: 2
    say:
      - $opener made the early running.
      - It began so well for $opener.
  many_leads:
    part: middle
    when: lead_changes >= 2
    rarity: 3
    say:
      - The lead changed hands $lead_changes times.
      - We had $lead_changes changes of lead.
  came_back:
    part: middle
    when: worst_behind >= 100, not tie
    rarity: 4
    say:
      - And that from a long way behind. What a comeback!
      - Miles back at one point, too. Never give up!
  by_a_whisker:
    part: finish
    when: ahead <= 25, not tie, not trails, sides >= 2
    rarity: 2
    say:
      - It was close to the very end, $top.
      - So very nearly, $top.
  by_a_mile:
    part: finish
    when: ahead >= 150, not rival
    rarity: 2
    say:
      - And by a mile!
      - And well clear at the finish.

records:
  running_tally:
    part: tally
    when: games >= 2, wins >= 2, not races_rival
    rarity: 1
    say:
      - That makes $wins wins for $champions.
      - Win number $wins for $champions.
  first_win:
    part: tally
    when: games >= 2, wins = 1, not races_rival
    rarity: 1
    say:
      - In my book, that's a first win for $champions.
      - A first win with this crowd for $champions.
  against_the_rival:
    part: tally
    when: games >= 2, races_rival
    rarity: 1
    say:
      - Games so far. You $yours, my robots $losses.
  record_score:
    part: record
    when: new_score, not alone
    rarity: 2
    say:
      - And $score is your highest score yet!
  best_score:
    part: record
    when: new_score, alone
    rarity: 2
    say:
      - And $score is a personal best!

# An award of rarity 1 may be shared, and between them those must cover everybody.
awards:
  safe_hands:
    when: driver
    rarity: 5
    say: ["The Safe Hands, for playing and driving."]
  champion:
    when: won
    rarity: 1
    say: ["The Winner's Medal, for the obvious reason."]
  good_sport:
    when: here
    rarity: 1
    say: ["The Good Sport, for seeing it through."]
