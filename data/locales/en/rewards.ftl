## Goals and points

goals-title = **Today's goals**, for { $points } points each:
goal-run = Make { $count } best plays in a row at a table. Hinted ones do not count
goal-best-plays = Make { $count } best plays at a table, with no hint
goal-company = Finish `/challenge`, or play { $count } rounds with someone else at the table
goal-other-rules = Finish `/challenge`, or play { $count } rounds under other rules than the channel's, chosen in `/blackjack`
button-points-board = Points board
goal-finished =
    { $count ->
        [one] 🎯 Daily goal done: +{ $points } points
       *[other] 🎯 { $count } daily goals done: +{ $points } points
    }
goals-challenge = 🧩 Each right answer in `/challenge` is a point too.
goals-not-tournaments = Hands in tournaments and duels do not count towards the goals.
board-points = Most points
    .about = Points come from the goals in /daily, from /challenge and from tournaments. A week counts your best five days
    .empty = Nobody has points in this period. `/daily` has today's goals, and `/blackjack` a table.
board-min-rounds = Rounds that a member must play to be listed here: { $count }.

## Badges. .about says how one is earned.

badges-title = Badges: { $count } of { $of }
badges-earned = Earned
badges-ahead = Still to earn
seat-badge = New badge: **{ $badge }** ({ $about })
seat-badge-brief = new badge, { $badge }
badge-first-win = 🌱 First Win
    .about = win a round
badge-rounds-100 = 🪑 Settled In
    .about = play 100 rounds
badge-rounds-1000 = 🏠 Fixture
    .about = play 1,000 rounds
badge-rounds-10000 = 🏛️ Institution
    .about = play 10,000 rounds
badge-blackjacks-1 = 🃏 Natural
    .about = get a blackjack
badge-blackjacks-25 = ✨ Charmed
    .about = get 25 blackjacks
badge-blackjacks-250 = 🌟 Ace Magnet
    .about = get 250 blackjacks
badge-streak-5 = 🔥 On a Roll
    .about = win 5 rounds in a row
badge-streak-10 = ☄️ Unstoppable
    .about = win 10 rounds in a row
badge-best-plays-50 = 📗 Student
    .about = make 50 best plays with no hint
badge-best-plays-500 = 🎓 Graduate
    .about = make 500 best plays with no hint
badge-best-plays-5000 = 🧠 Professor
    .about = make 5,000 best plays with no hint
badge-challenges-7 = 🧩 Puzzler
    .about = finish 7 daily challenges
badge-challenges-30 = 🗝️ Problem Solver
    .about = finish 30 daily challenges
badge-challenges-100 = 🦉 Old Hand
    .about = finish 100 daily challenges
badge-chart-half = 🧭 Navigator
    .about = master half of the strategy chart
badge-chart-whole = 🗺️ Chart Master
    .about = master the whole strategy chart
badge-suited-blackjack = 👔 Well Suited
    .about = get a blackjack in one suit
badge-five-cards = 🖐️ High Five
    .about = hold five cards without busting
badge-three-sevens = 🎰 Triple Seven
    .about = make 21 with three sevens
badge-six-seven-eight = 🪜 Staircase
    .about = make 21 with a 6, a 7 and an 8
badge-four-hands = 🐙 Octopus
    .about = split into four hands
badge-tournament-podium = 🎖️ Contender
    .about = finish a tournament in the top three, ahead of someone who played
badge-tournament-win = 🏆 Champion
    .about = win a tournament
badge-season-podium = 🏅 Season Podium
    .about = end a season in the top three by points
badge-season-win = 👑 Season Winner
    .about = end a season as its champion
