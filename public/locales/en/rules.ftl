## The rules pages

rules-link = Rules
rules-link-game = Rules of { $game }
rules-title = How to play { $game }
rules-sets = Rule sets
rules-play = Play now
rules-learn = Learn by playing
rules-print = Print and cut out
rules-odds = See the odds
rules-compare = How the other rules differ
rules-compare-lacks = Without the rule on: { $headings }.
rules-full = The whole page, with pictures
rules-history = History
rules-objects = What survives
rules-doubts = What we do not know
rules-sources = Sources
rules-start-caption = The start of the game.

standing-attested = Attested
standing-reconstructed = Reconstructed
standing-ruling = Our ruling
standing-house = House rules
standing-traditional = Traditional
standing-modern = Modern
standing-attested-note = These rules follow an old written source. Where it is silent, we say what we decided.
standing-reconstructed-note = Modern players worked these rules out from incomplete clues.
standing-house-note = This site’s own way to play. It is not copied from any old source.
standing-traditional-note = The game as it is commonly played today.
standing-modern-note = A new game, with no historical source.

## Headings

heading-goal = The goal
heading-moving = Moving
heading-throne = Special squares
heading-capturing = Capturing
heading-hostile = Dangerous squares
heading-king = Capturing the king
heading-ring = The ring
heading-shieldwall = The shieldwall
heading-fort = The fort
heading-ending = How else it can end
heading-draws = Draws
heading-die = The die
heading-resting = Resting
heading-check = Capturing and check
heading-familiar = King, rook and knight
heading-unfamiliar = Queen and bishop
heading-pawns = Pawns
heading-castling = Castling
heading-stalemate = Stalemate
heading-bare = The bare king
heading-placing = Placing
heading-mills = Mills
heading-safe = Safe men
heading-flying = Flying
heading-chains = Jumping again
heading-choice = Your choice
heading-limits = No going back
heading-power = Power
heading-rat = Rat and elephant
heading-water = Water
heading-leaping = Leaping
heading-traps = Traps
heading-starting = Starting
heading-hitting = Blocking and hitting
heading-bearing-off = Bearing off
heading-scoring = Scoring
heading-cube = Doubling
heading-match = Matches
heading-turn = Your turn
heading-holding = Holding
heading-one = Throwing a 1
heading-order = Who starts
heading-main = Calling a main
heading-first-throw = The first throw
heading-mark = The mark
heading-chance = The chance
heading-betting = Bets
heading-paying = Paying up
heading-dropping = The end of a turn
heading-aside = One at a time
heading-throws = How many throws
heading-crew = The crew
heading-new-crew = A new crew
heading-pot = The pot
heading-spinning = Spinning
heading-short = Running short
heading-out = Out of tokens
heading-challenging = Challenging
heading-knights = Knight against knight
heading-blocking = Blocking

## Where a rule comes from. The word after "note" is its standing.

note-attested-linnaeus = Carl Linnaeus wrote down the board, the pieces and nearly all the rules in 1732.
note-attested-king = The idea that it always takes four attackers comes from an English translation of 1811, not from Linnaeus.
note-attested-between = In 1587, Robert ap Ifan told of a word that made it safe to go between two enemies.
note-attested-pieces = The short moves of these two pieces are the ones in medieval chess books.
note-attested-alfonso = The first written rules are in King Alfonso X’s book of games, from 1283.
note-attested-cube = Doubling is the newest part of the game. It arrived in the 1920s.
note-attested-pig = John Scarne printed the game in 1945.
note-attested-cotton = These nicks and outs are the ones that Charles Cotton printed in 1674.
note-attested-totum = The top is called a teetotum after its T face, for totum, which is Latin for “all”.
note-reconstructed-viking = No Viking rules survive, so every way of playing today is a modern best guess.
note-reconstructed-die = The Welsh account has no die. R. C. Bell added it in 1969.
note-reconstructed-layout = The Welsh account counts the men, but does not say just where they stand. This layout is R. C. Bell’s.
note-reconstructed-resting = Letting only the king rest was R. C. Bell’s idea.
note-reconstructed-bell = R. C. Bell wrote these stricter rules in the 20th century.
note-ruling-first = We let the attackers start.
note-ruling-throne-helps = We count the empty throne as one of the four attackers.
note-ruling-throne = We let men cross the throne, but never stop on it.
note-ruling-corners = We made the corners dangerous. Otherwise eight attackers could seal them for good.
note-ruling-draws = We added the draws, so that no game can go on for ever.
note-ruling-quiet = We added the limit on moves, so that no game can go on for ever.
note-ruling-castling = Castling belongs to later chess. We offer it only as an option.
note-ruling-undo = We decided that only your very last move may not be undone.
note-ruling-simpler = These winning and losing throws are simpler than the ones that were played in the 1600s.
note-ruling-odds = We chose what the bets pay.
note-ruling-self = We let the caster back himself.
note-ruling-bank = We let a bank settle every bet, token for token.
note-ruling-faces = Old tops have these six faces. We chose which number stands for which.
note-ruling-strength = We decided how a house’s strength is measured.
note-ruling-king = We let a king challenge any house, and bank what he captures.
note-ruling-queen = We decided when a queen’s help counts.
note-ruling-block = We decided that a knight blocks without being asked, and only once.
note-ruling-score = We count a complete court’s numbers twice, and cards in the hand not at all.
note-ruling-early = We ask for nobles in all four suits, because otherwise many games end almost at once.

## Printing

print-title = { $game } to print
print-intro = These sheets fit both A4 and Letter paper, and need only black ink.
print-now = Print
print-pieces = Cut out the pieces along the dashed lines, or play with buttons and coins.
print-score-sheet = { $game }: score sheet
print-name = Name
print-turn = Turn { $turn }
print-total = Total
print-top = Glue the top to card and cut it out. Push a short pencil through the dot, and spin. Read the edge that it comes to rest on.
print-tokens = Tokens to cut out
print-cards = Cards, sheet { $sheet } of { $sheets }. Cut along the dashed lines.
print-face-house =
    { $face ->
        [1] Put one
        [2] Take one
        [3] Put two
        [4] Take two
        [5] All put one
       *[6] Take all
    }
print-face-totum =
    { $face ->
        [1] A: take one
        [2] D: put one
        [3] N: nothing
       *[4] T: take all
    }

## Sifting the gallery

sift-label = Find a game
sift-kind = Kind
sift-kind-any = All games
sift-kind-board = Board
sift-kind-dice = Dice
sift-kind-cards = Cards
sift-players = Players
sift-players-count =
    { $count ->
        [0] Any
        [1] Just me
        [6] Up to 6
        [40] A whole class
       *[other] { $count }
    }
sift-order = Order
sift-order-kind = By kind
sift-order-oldest = Oldest first
sift-order-newest = Newest first
sift-found =
    { $count ->
        [0] No game fits all of those. Try changing one.
        [one] One game.
       *[other] { $count } games.
    }
