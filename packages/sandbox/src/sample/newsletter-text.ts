export const OPENING =
  "Good morning. This week we have been thinking about things that get better with use: floors, door handles, kitchen tables and the occasional town square. Here are thirteen short pieces for the first cup of the day, with thanks to the many readers who wrote in about their workshops.";

export const CLOSING =
  "That is all for this week. Next time we visit a family that has made ladders for five generations and ask why the rungs are still split by hand. Until then, keep your edges sharp and your glue warm.";

export const STORIES = [
  {
    heading: "The floor that took forty years",
    text: "A village hall in the hills has never had its maple floor sanded. The caretaker mops it with cold water and a little soap every Friday, and the dancers do the rest. We asked a timber scientist why it looks better than floors a tenth of its age. Her answer is that thousands of leather soles have pressed the surface fibres flat, making a skin that no factory finish can copy. Her advice to the committee was to change nothing at all.",
  },
  {
    heading: "In defence of the north window",
    text: "Estate agents sell sunshine, but painters and watchmakers have always paid extra for the opposite. Light from the north changes slowly, casts soft shadows and never lands on a screen at four in the afternoon. We measured three studios over a full year and found that the people facing north lowered their blinds on only six days. Their neighbours across the corridor did so on more than two hundred, and then switched on the lamps.",
  },
  {
    heading: "Lime plaster, patiently explained",
    text: "Lime sets by taking carbon dioxide back out of the air, at roughly a millimetre a week, and nothing will persuade it to hurry. That is a nuisance for a builder and a gift to an old wall, which can go on moving and drying behind it. A plasterer with thirty winters behind her takes us through the three coats, the right amount of horsehair, and the sound that a trowel makes when the surface is finally ready to be closed.",
  },
  {
    heading: "What a door handle knows",
    text: "It is the only part of a building that every visitor touches, yet it is usually chosen last and with whatever money is left. A small foundry lent us nine unlacquered brass levers, which we fitted in a busy primary school for one term. The photographs show exactly where hands go, and they are not where the designers expected. Children, it turns out, pull from the very tip, and teachers open nearly everything with an elbow.",
  },
  {
    heading: "A library of broken chairs",
    text: "Above a bus depot, a retired upholsterer keeps three hundred chairs that failed. Each has a luggage label recording its age, its owner and the joint that gave way. Students come to study them as doctors study bones. Four out of five broke where the side rail meets the back leg, the place that suffers whenever somebody leans backwards. He has a remedy that costs almost nothing, and no manufacturer has yet taken it up.",
  },
  {
    heading: "Wool in the walls",
    text: "Hill farmers now pay more to shear a sheep than the fleece will fetch, so one valley has started turning its clip into insulation. The batts are pleasant to handle, shrug off a little damp and perform about as well as mineral fibre. Moths are the difficulty. We look at the two treatments that appear to work, the one that certainly does not, and what it cost a reader to find out the difference in her own loft.",
  },
  {
    heading: "The quietest restaurant in town",
    text: "When the owners of a noodle bar noticed that guests were leaving before dessert, they borrowed a sound meter instead of changing the menu. The room was as loud as a motorway verge. Cork under the tables, felt behind the pictures and one heavy curtain brought it down by nine decibels for less than the price of a new oven. People now stay twenty minutes longer, and the waiters have stopped going home with headaches.",
  },
  {
    heading: "Drawing with a blunt pencil",
    text: "A teacher of first-year architects bans anything sharper than a crayon until the spring. Fine lines, she argues, let a student decorate a plan before knowing whether it works. With a fat stroke there is room for only three decisions on the page, so they had better be the important ones. We tried her exercise on our own office kitchen and discovered within ten minutes that the fridge has always been in the wrong place.",
  },
  {
    heading: "Bricks with a second address",
    text: "Reusing a brick saves nearly all of the energy that went into firing it, but someone has to knock off the mortar first. A cooperative by the docks has built a vibrating table that cleans four thousand a day and sorts them by colour. Walls raised before the war come apart sweetly, while later ones are bound with cement so hard that the clay breaks first. There is a lesson here for anyone specifying mortar today.",
  },
  {
    heading: "How wide is a good bench?",
    text: "We sent six readers out with tape measures to find the public seats that people really use. The favourites were deeper than the standard, faced something that moves, and had a wall or a hedge behind them. Length mattered in a way that surprised us: strangers will share a bench of two metres, but one of a metre and a half belongs to whoever arrives first. The full table of results covers eighty benches in eleven towns.",
  },
  {
    heading: "Paint made from the riverbank",
    text: "Every autumn a colour maker walks the same five miles of estuary with a bucket and comes home with ochre, grey and a startling violet. The mud is washed, settled, dried on plaster slabs and ground into linseed oil. No two years match, which rules out most commercial work and delights everybody else. She shares a simple recipe for a wall paint bound with skimmed milk, and promises that the smell is gone by morning.",
  },
  {
    heading: "The repair that shows",
    text: "Should a mended thing admit it? A conservator and a cabinetmaker argue the point over one scorched table top. He would let in new walnut so neatly that the accident disappears, and she would leave a patch that any future owner can read. They agree only that the worst choice is filler. In the end the family settled the matter by asking to keep the burn, which was made by a grandfather and a birthday cake.",
  },
  {
    heading: "A roof that feeds the street",
    text: "The flat top of a former shoe factory now grows salad for two schools and a care home. Before a single seed went in, an engineer spent a month proving that the old columns could carry wet soil, and the gardeners agreed to keep their deepest beds directly above them. The result is a planting plan that doubles as a structural drawing. Downstairs, the tenants report that their rooms stayed four degrees cooler through the whole of August.",
  },
];
