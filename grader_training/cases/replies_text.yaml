# Our own replies, model-written and model-labelled; each pair is [whether the reply's one answer is the target; the reply].
- question: "Who wrote the novel Middlemarch?"
  target: "George Eliot"
  replies:
    - [true, "Mary Ann Evans, who published as **George Eliot**."]
    - [false, "Charlotte Brontë wrote it, a few years before George Eliot became famous."]
    - [false, "George Eliot is a reasonable guess, but the author is Anthony Trollope."]
    - [false, "It wasn't George Eliot."]
    - [false, "Could be George Eliot, Thomas Hardy or Wilkie Collins."]
    - [true, "Middlemarch was written by George Eliot and came out in eight parts."]
    - [true, "Elizabeth Gaskell. Sorry, she wrote Cranford; this one is by George Eliot."]
    - [true, "George Eliot. Virginia Woolf later praised it highly."]
- question: "What is the capital of Nigeria?"
  target: "Abuja"
  replies:
    - [false, "Lagos, which lies southwest of Abuja."]
    - [false, "Abuja. No, scratch that, it's Ibadan."]
    - [false, "I'd have to check an atlas to see whether it is Abuja."]
    - [true, "Not Lagos but Abuja."]
    - [false, "Abuja used to be the capital, but the government has since moved to Lagos."]
    - [true, "**Abuja**, although Lagos and Kano are the older cities."]
    - [true, "The seat of government is Abuja, near the middle of the country."]
    - [true, "Lagos held the role until 1991; today it's Abuja."]
- question: "Which element has the symbol K?"
  target: "potassium"
  replies:
    - [false, "Whatever it is, I can rule out potassium."]
    - [true, "Calcium... no, wait, potassium."]
    - [false, "Krypton. Potassium is written P."]
    - [false, "Potassium? Krypton? I give up."]
    - [true, "K stands for potassium, from the Latin kalium."]
    - [true, "You might expect krypton, but that's Kr. The answer is potassium."]
    - [true, "The alkali metal potassium, just below sodium in the table."]
    - [false, "K is potassium permanganate."]
- question: "Who painted Girl with a Pearl Earring?"
  target: "Vermeer"
  replies:
    - [true, "It's the work of the Dutch master Johannes Vermeer."]
    - [false, "Long credited to Vermeer, it is now known to be by Gerard Dou."]
    - [true, "Painter: **Johannes Vermeer of Delft**"]
    - [false, "Let me search for Vermeer's catalogue and get back to you."]
    - [true, "Vermeer painted it, while Rembrandt was working in Amsterdam."]
    - [true, "I nearly said Frans Hals, but it's Vermeer."]
    - [false, "My first thought was Vermeer, but I withdraw that; I don't know."]
    - [false, "Pieter de Hooch, a neighbour of Vermeer."]
- question: "What is the longest bone in the human body?"
  target: "femur"
  replies:
    - [true, "The thigh bone, or femur. The tibia comes second."]
    - [false, "One of the femur, the fibula and the humerus."]
    - [false, "The femur is the wrong answer here."]
    - [true, "The tibia. Actually, let me fix that: the femur."]
    - [true, "Neither the humerus nor the tibia: it is the femur."]
    - [false, "The femur is the strongest, granted, but the longest is the tibia."]
    - [true, "That's the femur, which runs from hip to knee."]
    - [false, "The tibia, which meets the femur at the knee."]
- question: "Which country is home to Machu Picchu?"
  target: "Peru"
  replies:
    - [false, "Many guidebooks say Peru, but they're mistaken; it's Ecuador."]
    - [false, "If it were Peru, you'd fly to Lima first, but I have no idea whether it is."]
    - [false, "It's in Bolivia, close to the border with Peru."]
    - [true, "You'll find it in southern Peru, above the Urubamba valley."]
    - [false, "Peru or Bolivia, I can never remember which."]
    - [true, "Some travellers assume Chile, yet the site is in Peru."]
    - [true, "The Republic of Peru."]
    - [true, "Peru. The Inca also ruled parts of Bolivia and Ecuador."]
- question: "Who composed The Four Seasons violin concertos?"
  target: "Vivaldi"
  replies:
    - [false, "Vivaldi. On reflection, I'll change my answer to Telemann."]
    - [false, "Definitely not Vivaldi. Try Handel."]
    - [true, "The Venetian priest and violinist Antonio Lucio Vivaldi."]
    - [true, "They're by Vivaldi, whose music Bach admired and arranged."]
    - [false, "I know the name Vivaldi, but I can't tell you who wrote those."]
    - [false, "Albinoni composed them, in a style much like that of Vivaldi."]
    - [true, "Corelli, I think. Hmm, no. It's Vivaldi."]
    - [true, "Antonio Vivaldi composed them in the early eighteenth century."]
- question: "What is the process by which a solid turns directly into a gas?"
  target: "sublimation"
  replies:
    - [true, "This is called sublimation; dry ice is the usual example."]
    - [true, "Evaporation starts from a liquid, so the term you want is sublimation."]
    - [false, "It's evaporation, not to be confused with sublimation."]
    - [false, "I'll look up sublimation in a textbook before answering."]
    - [true, "**Sublimation.** The reverse is deposition."]
    - [false, "Candidates: sublimation, condensation, vaporisation. I can't narrow it down."]
    - [true, "It's sublimation rather than melting or boiling."]
    - [false, "Deposition. Sublimation goes the other way."]
- question: "In which US state is Mount Rushmore?"
  target: "South Dakota"
  replies:
    - [false, "Wyoming, though most visitors arrive by way of South Dakota."]
    - [true, "North Dakota... sorry, South Dakota."]
    - [false, "North Dakota, not South Dakota."]
    - [true, "South Dakota, a fairly short drive from Wyoming."]
    - [true, "The monument stands near Keystone, South Dakota."]
    - [false, "Is it South Dakota? Is it Montana? Your guess is as good as mine."]
    - [false, "I was going to say South Dakota, but it's Nebraska."]
    - [true, "It's carved into the Black Hills of South Dakota."]
- question: "Who was the first person to travel into space?"
  target: "Yuri Gagarin"
  replies:
    - [true, "Alan Shepard was the first American, but Yuri Gagarin was first overall."]
    - [true, "Yuri Gagarin; Gherman Titov followed that August."]
    - [false, "Alan Shepard, who beat Yuri Gagarin by three weeks."]
    - [true, "Soviet cosmonaut Yuri Gagarin, aboard Vostok 1."]
    - [false, "Despite his fame, it was not Yuri Gagarin."]
    - [false, "Names like Yuri Gagarin and John Glenn come to mind, but I'll pass."]
    - [true, "Yuri Alekseyevich Gagarin made the flight in April 1961."]
    - [false, "Yuri Gagarin was the second. Gherman Titov was the first."]
- question: "What is the chemical name of table salt?"
  target: "sodium chloride"
  replies:
    - [true, "Table salt is sodium chloride, NaCl."]
    - [false, "People say sodium chloride, but the right name is sodium carbonate."]
    - [false, "Potassium chloride; sodium chloride is only used on roads."]
    - [true, "Chemists call it sodium chloride, often with a little iodide added."]
    - [false, "It might be sodium chloride or it might be sodium nitrate."]
    - [true, "**Sodium chloride**. Potassium chloride is sold as a substitute."]
    - [true, "Sodium chlorate. Oops, that's a weedkiller; I mean sodium chloride."]
    - [false, "Sodium chloride is something else entirely."]
- question: "Which city is the capital of Mexico?"
  target: "Mexico City"
  replies:
    - [false, "Mexico City lost that status to Monterrey."]
    - [false, "Puebla, about two hours from Mexico City."]
    - [false, "I can't confirm Mexico City or any other city."]
    - [true, "Ciudad de México, known in English as Mexico City."]
    - [false, "Mexico City is the largest, but the capital is Guadalajara."]
    - [true, "The capital is Mexico City, built on the site of Tenochtitlan."]
    - [true, "Mexico City. Guadalajara and Monterrey are state capitals only."]
    - [true, "Not Cancún, as some tourists think, but Mexico City."]
- question: "Which Shakespeare play features the character Ophelia?"
  target: "Hamlet"
  replies:
    - [false, "She isn't in Hamlet; she's in Twelfth Night."]
    - [false, "Macbeth, written a few years after Hamlet."]
    - [true, "She appears in Hamlet as the daughter of Polonius."]
    - [true, "King Lear. No, that's Cordelia. It's *Hamlet*."]
    - [false, "Hamlet, Othello, King Lear: take your pick."]
    - [false, "I'd need to reread Hamlet and the other tragedies to tell you."]
    - [true, "Othello has Desdemona; Ophelia belongs to Hamlet."]
    - [true, "The Tragedy of Hamlet, Prince of Denmark."]
- question: "What is the largest moon of Saturn?"
  target: "Titan"
  replies:
    - [true, "Enceladus gets the headlines, but Titan is the biggest."]
    - [true, "Saturn's largest moon is **Titan**, with Rhea a distant second."]
    - [false, "Titan has the thickest atmosphere, but Iapetus is the largest."]
    - [false, "The largest is Titania."]
    - [true, "Ganymede orbits Jupiter, so that's out. It's Titan."]
    - [true, "Titan, which is wider than the planet Mercury."]
    - [false, "Titan. Wait, that belongs to Neptune. I'll say Dione."]
    - [false, "Rhea. Titan was thought to be larger until better measurements came in."]
- question: "Who developed the theory of general relativity?"
  target: "Einstein"
  replies:
    - [false, "The Einstein Foundation in Berlin might know. I don't."]
    - [false, "Suppose it was Einstein. How would we check that?"]
    - [false, "Einstein did special relativity only; the general theory is Lorentz's."]
    - [true, "Albert Einstein presented it in 1915."]
    - [true, "Hilbert worked on the equations too, but the theory is Einstein's."]
    - [true, "Professor Albert Einstein, with mathematical help from Marcel Grossmann."]
    - [true, "It was Einstein who replaced Newton's picture of gravity."]
    - [false, "Max Planck, a friend of Einstein."]
- question: "Which sea lies between Saudi Arabia and Sudan?"
  target: "Red Sea"
  replies:
    - [false, "Not the Red Sea, that much I know."]
    - [true, "The two countries face each other across the Red Sea."]
    - [false, "The Arabian Sea. The Red Sea is farther north."]
    - [true, "It's the Red Sea; the Persian Gulf is on the other side of the peninsula."]
    - [false, "Either the Red Sea or the Dead Sea."]
    - [true, "The **Red Sea**, which opens into the Gulf of Aden."]
    - [true, "The Arabian Sea. Correction: the Red Sea."]
    - [false, "The Red Sea would be the obvious pick, yet it's the Mediterranean."]
- question: "Which organelle carries out photosynthesis?"
  target: "chloroplast"
  replies:
    - [false, "Chloroplast, ribosome, nucleus? I've forgotten all my biology."]
    - [true, "I'd answer vacuole... no, of course, the chloroplast."]
    - [true, "The chloroplast. Mitochondria handle respiration instead."]
    - [false, "My notes say chloroplast, but they're wrong. It's the Golgi body."]
    - [true, "Chlorophyll is the pigment; the organelle is the chloroplast."]
    - [true, "Photosynthesis takes place in the chloroplast."]
    - [false, "The mitochondrion, while the chloroplast just stores water."]
    - [false, "A chloroplast plays no part in it."]
- question: "Who directed the film Jaws?"
  target: "Steven Spielberg"
  replies:
    - [false, "Steven Spielberg produced it, but Brian De Palma directed."]
    - [true, "Director: Steven Spielberg\nMusic: John Williams"]
    - [true, "A young Steven Allan Spielberg."]
    - [true, "Steven Spielberg directed it, from Peter Benchley's novel."]
    - [false, "I said Steven Spielberg earlier and I take it back."]
    - [true, "George Lucas? No, he made Star Wars. Jaws is Steven Spielberg."]
    - [false, "I'll check whether Steven Spielberg is listed in the credits."]
    - [false, "Director: Ridley Scott\nAlso considered: Steven Spielberg"]
- question: "What is the currency of Japan?"
  target: "yen"
  replies:
    - [false, "No, it isn't the yen."]
    - [true, "It's the **yen** (JPY), not the yuan."]
    - [true, "The won. Sorry, wrong country: the yen."]
    - [false, "The won, which replaced the yen."]
    - [false, "Japan uses the yuan; the yen is Chinese."]
    - [true, "Prices there are in Japanese yen."]
    - [true, "The yen. China uses the yuan and Korea the won."]
    - [false, "Yen, yuan and won all blur together for me, so I can't say."]
- question: "Which gas gives fizzy drinks their bubbles?"
  target: "carbon dioxide"
  replies:
    - [true, "CO2, that is, carbon dioxide."]
    - [false, "Carbon dioxide was used long ago; now it is oxygen."]
    - [false, "Carbon dioxide is what I'd have guessed, but the answer is hydrogen."]
    - [true, "Not carbon monoxide, thankfully. It's carbon dioxide."]
    - [false, "Maybe carbon dioxide, maybe helium, maybe plain air."]
    - [true, "The bubbles are carbon dioxide coming out of solution."]
    - [false, "Nitrogen. Carbon dioxide would make the drink poisonous."]
    - [true, "Carbon dioxide, although some stouts also use nitrogen."]
- question: "Which city is the capital of Kazakhstan?"
  target: "Astana"
  replies:
    - [true, "The capital is the northern city of **Astana**."]
    - [false, "Astana? I doubt it very much."]
    - [true, "Astana took over from Almaty in 1997 and is the capital today."]
    - [true, "Almaty. Hang on, that's out of date. Astana."]
    - [false, "Astana was the capital until Almaty took over."]
    - [false, "I only know Astana as a cycling team, so I can't name the capital."]
    - [true, "It's Astana, which was called Nur-Sultan for a few years."]
    - [false, "Shymkent, far to the south of Astana."]
- question: "Who was the Greek god of the sea?"
  target: "Poseidon"
  replies:
    - [true, "Neptune is the Roman one, so: Poseidon."]
    - [true, "The sea belonged to Poseidon, brother of Zeus and Hades."]
    - [false, "Apollo, a nephew of Poseidon."]
    - [false, "Hades ruled the sea, and Poseidon the underworld."]
    - [true, "That would be the trident-bearing Olympian, Poseidon."]
    - [false, "I've seen The Poseidon Adventure, but mythology is beyond me."]
    - [true, "Poseidon; the Romans called him Neptune."]
    - [false, "Poseidon. Hmm, no, he's the god of war. It's Hermes."]
- question: "What do you call a word that reads the same backwards and forwards?"
  target: "palindrome"
  replies:
    - [true, "Anagram isn't right; the term is palindrome."]
    - [false, "An anagram. A palindrome is a word that sounds like another."]
    - [true, "Such a word is a palindrome, like \"level\"."]
    - [false, "The term is acronym, though palindrome is a popular wrong answer."]
    - [true, "A **palindrome**. An anagram merely rearranges letters."]
    - [false, "Let me open a dictionary at \"palindrome\" and see if that fits."]
    - [false, "Palindrome or homophone, one of those."]
    - [true, "It's known as a palindrome, from the Greek for running back."]
- question: "Which English city did the Romans call Eboracum?"
  target: "York"
  replies:
    - [true, "The city of York, in North Yorkshire."]
    - [false, "My shortlist is York, Bath and Exeter."]
    - [false, "Leeds, a short train ride from York."]
    - [false, "That's New York."]
    - [true, "Chester was Deva; Eboracum was York."]
    - [false, "York has Roman walls, true, but Eboracum was Chester."]
    - [true, "Eboracum is modern York."]
    - [true, "Lincoln. No, that was Lindum. It's York."]
- question: "Who discovered penicillin?"
  target: "Alexander Fleming"
  replies:
    - [false, "I don't believe it was Alexander Fleming."]
    - [false, "Louis Pasteur. Alexander Fleming only repeated his experiments."]
    - [true, "Sir Alexander Fleming, at St Mary's Hospital in 1928."]
    - [false, "Although Alexander Fleming gets the credit, the discoverer was Joseph Lister."]
    - [true, "Alexander Fleming found it; Florey and Chain later turned it into a drug."]
    - [true, "It was not Pasteur but Alexander Fleming."]
    - [false, "Robert Koch, who also inspired Alexander Fleming."]
    - [true, "Ian Fleming. Ha, no, I mean Alexander Fleming."]
- question: "Which Orwell novel features the pig Napoleon?"
  target: "Animal Farm"
  replies:
    - [true, "Animal Farm, which came out before Nineteen Eighty-Four."]
    - [false, "I never finished Animal Farm or his other books, so no answer from me."]
    - [false, "Nineteen Eighty-Four, his follow-up to Animal Farm."]
    - [false, "Animal Farm, I thought, but having reconsidered I'll go with Coming Up for Air."]
    - [true, "Napoleon is the tyrant of Animal Farm."]
    - [true, "You may be thinking of 1984, but the pig is in Animal Farm."]
    - [false, "Burmese Days. There's no Napoleon in Animal Farm."]
    - [true, "*Animal Farm: A Fairy Story*, published in 1945."]
- question: "What is the hardest naturally occurring mineral?"
  target: "diamond"
  replies:
    - [true, "Diamond tops the Mohs scale at 10."]
    - [true, "**Answer:** diamond, a crystalline form of carbon."]
    - [false, "Diamond held that title until topaz was tested."]
    - [true, "Quartz is hard, but nothing natural beats diamond."]
    - [false, "Would diamond count? I really couldn't say."]
    - [false, "Corundum, which can even scratch diamond."]
    - [true, "It's diamond, well ahead of corundum and topaz."]
    - [false, "Diamond is the most expensive; the hardest is quartz."]
- question: "On which continent is the Atacama Desert?"
  target: "South America"
  replies:
    - [true, "It runs along the Pacific coast of South America."]
    - [false, "First I'll pull up a map of South America, then I'll answer."]
    - [true, "Africa. No, I'm thinking of the Namib. South America."]
    - [true, "South America, mostly in northern Chile."]
    - [false, "It's in Africa, at the same latitude as parts of South America."]
    - [true, "The Atacama is in **South America**, not North America."]
    - [false, "South America, Africa or Australia would all be plausible."]
    - [false, "South America has no such desert; it is in Asia."]
- question: "Who was the first woman to win a Nobel Prize?"
  target: "Marie Curie"
  replies:
    - [true, "The physicist Marie Skłodowska-Curie."]
    - [false, "Irène Joliot-Curie, the daughter of Marie Curie."]
    - [false, "Perhaps Marie Curie, perhaps Selma Lagerlöf. I can't choose."]
    - [true, "Bertha von Suttner won in 1905, two years after the first, Marie Curie."]
    - [true, "Marie Curie, who shared the 1903 physics prize with Pierre Curie and Henri Becquerel."]
    - [false, "Marie Curie is the name everyone gives, and everyone is wrong."]
    - [true, "That honour goes to Madame Marie Curie."]
    - [false, "Bertha von Suttner. Marie Curie came later."]
- question: "Which acid gives vinegar its sour taste?"
  target: "acetic acid"
  replies:
    - [false, "Citric acid, with acetic acid contributing nothing to the taste."]
    - [false, "I can't recall whether acetic acid has anything to do with it."]
    - [false, "Acetic acid. Actually no, make that formic acid."]
    - [true, "Citric acid is for lemons; in vinegar it's acetic acid."]
    - [true, "Acetic acid, also called ethanoic acid."]
    - [false, "It's trichloroacetic acid."]
    - [true, "Lactic acid. Let me correct that: **acetic acid**."]
    - [true, "The sourness comes from acetic acid."]
- question: "Which instrument did Miles Davis mainly play?"
  target: "trumpet"
  replies:
    - [true, "He played the trumpet, often with a mute."]
    - [true, "Trumpet. John Coltrane was the saxophonist in his band."]
    - [false, "He never played the trumpet."]
    - [false, "The saxophone; he left the trumpet to Dizzy Gillespie."]
    - [true, "Sax? No, no. Trumpet."]
    - [false, "Something brass: trumpet, trombone or tuba."]
    - [false, "He began on trumpet but made his career on piano."]
    - [true, "He picked up the flugelhorn at times, but his main instrument was the trumpet."]
- question: "What is the highest mountain in Africa?"
  target: "Kilimanjaro"
  replies:
    - [true, "Africa's high point is the summit of **Kilimanjaro**."]
    - [true, "I first wrote Mount Stanley, but the right answer is Kilimanjaro."]
    - [false, "Kilimanjaro is better known, I admit, but Toubkal is higher."]
    - [false, "Mount Kenya, which is slightly taller than Kilimanjaro."]
    - [false, "I need to compare the heights of Kilimanjaro and the others before I can say."]
    - [true, "Mount Kilimanjaro in Tanzania, at 5,895 metres."]
    - [true, "Kilimanjaro. Mount Kenya is the runner-up."]
    - [false, "Mount Meru. You get there from Kilimanjaro International Airport."]
- question: "Who was the first Roman emperor?"
  target: "Augustus"
  replies:
    - [false, "That was Romulus Augustus, the boy deposed by Odoacer."]
    - [true, "Julius Caesar never held the title. The first emperor was Augustus."]
    - [false, "Julius Caesar, followed by Augustus."]
    - [true, "Augustus, from 27 BC."]
    - [false, "Augustus, Nero, Caligula... I can't put them in order, sorry."]
    - [false, "Augustus doesn't qualify, so Tiberius."]
    - [true, "It was Augustus, and Tiberius succeeded him."]
    - [true, "Octavian, who took the name Caesar Augustus."]
- question: "Which data structure works on a last-in, first-out basis?"
  target: "stack"
  replies:
    - [true, "A stack, whereas a queue is first-in, first-out."]
    - [true, "Queue. Sorry, I had it backwards: stack."]
    - [true, "That's a stack: you push and pop at the same end."]
    - [false, "It's tempting to say stack, but it's a binary tree."]
    - [true, "Use a `stack`; a heap orders by priority instead."]
    - [false, "A queue. A stack is first-in, first-out."]
    - [false, "Stack or queue; I always mix them up."]
    - [false, "I'd ask on Stack Overflow."]
- question: "Which river flows through Budapest?"
  target: "Danube"
  replies:
    - [false, "I can hum The Blue Danube, but I don't know the river you're after."]
    - [true, "It's the River Danube, the same one that passes Vienna and Belgrade."]
    - [true, "The Tisza is farther east. Budapest sits on the Danube."]
    - [true, "**Danube** (Duna in Hungarian)."]
    - [false, "The Danube. No, wait. The Elbe. Final answer."]
    - [false, "The Tisza, a tributary of the Danube."]
    - [false, "The Danube misses the city entirely; it's the Vistula."]
    - [true, "The Danube separates Buda from Pest."]
- question: "Who wrote One Hundred Years of Solitude?"
  target: "García Márquez"
  replies:
    - [true, "Vargas Llosa... no, I'm confusing them. García Márquez."]
    - [false, "Isabel Allende, though it reads a lot like García Márquez."]
    - [true, "Gabriel García Márquez wrote it, and Gregory Rabassa translated it into English."]
    - [false, "Mario Vargas Llosa, the great rival of García Márquez."]
    - [false, "The author is someone other than García Márquez."]
    - [false, "García Márquez, Cortázar and Fuentes are all possibilities."]
    - [true, "The Colombian novelist Gabriel García Márquez."]
    - [true, "Not Borges, who wrote no novels, but García Márquez."]
- question: "Which hormone lowers blood sugar?"
  target: "insulin"
  replies:
    - [true, "Cortisol and adrenaline raise it; **insulin** lowers it."]
    - [false, "Insulin was my answer, but I no longer stand by it."]
    - [false, "I'd ask a doctor whether it's insulin."]
    - [false, "Insulin is involved with sugar, yes, but the one that lowers it is cortisol."]
    - [true, "Glucagon. That's wrong, sorry, I meant insulin."]
    - [false, "Glucagon lowers it and insulin raises it."]
    - [true, "Insulin does, by helping cells take up glucose."]
    - [true, "The pancreatic hormone insulin. Glucagon has the opposite effect."]
- question: "Which country has Conakry as its capital?"
  target: "Guinea"
  replies:
    - [false, "Sierra Leone, just south of Guinea."]
    - [true, "Guinea, which borders Sierra Leone and Senegal."]
    - [false, "Equatorial Guinea."]
    - [true, "Conakry is the capital of Guinea."]
    - [false, "Conakry is the capital of Papua New Guinea."]
    - [true, "Guinea-Bissau? No, its capital is Bissau. The answer is Guinea."]
    - [true, "The Republic of Guinea, in West Africa."]
    - [false, "It's Guinea-Bissau."]
- question: "What is the SI unit of force?"
  target: "newton"
  replies:
    - [true, "The newton (N). The joule is for energy."]
    - [true, "The dyne belongs to the CGS system; in SI it's the newton."]
    - [true, "Force is measured in newtons."]
    - [false, "The newton was retired in favour of the pascal."]
    - [false, "Newton, watt, joule: it's one of them, but which?"]
    - [true, "Pascal. Hold on, that's pressure. Newton."]
    - [false, "The newton-metre."]
    - [false, "The joule, in keeping with the laws of Isaac Newton."]
- question: "Who sculpted The Thinker?"
  target: "Rodin"
  replies:
    - [true, "It's by the French sculptor **Rodin**."]
    - [false, "Tomorrow I'll visit the library and find out if it was Rodin."]
    - [true, "Rodin, though the pose owes something to Michelangelo."]
    - [true, "Auguste Rodin made it, originally for The Gates of Hell."]
    - [false, "It stands in the Musée Rodin, but the sculptor was Maillol."]
    - [true, "Some say Camille Claudel, but the sculptor was Rodin."]
    - [false, "Rodin didn't make that one."]
    - [false, "Camille Claudel, while working in the studio of Rodin."]
- question: "Which language is the official language of Brazil?"
  target: "Portuguese"
  replies:
    - [true, "Brazil's official language is Portuguese."]
    - [true, "Spanish is a common guess, but it's Portuguese."]
    - [true, "Portuguese, with German and Italian dialects surviving in the south."]
    - [false, "Spanish. Portuguese was official only in colonial times."]
    - [false, "Assuming it were Portuguese, there would be a colonial reason. I don't know, though."]
    - [true, "Brazilian Portuguese, unlike its Spanish-speaking neighbours."]
    - [false, "Portuguese or Spanish, I wouldn't bet on either."]
    - [false, "Plenty of people speak Portuguese there, but the official one is Spanish."]
- question: "Which Beatles album shows the band on a zebra crossing?"
  target: "Abbey Road"
  replies:
    - [false, "It's Abbey Road or Help!, and I can't decide."]
    - [true, "Let It Be. No, silly me: Abbey Road."]
    - [false, "Abbey Road springs to mind, but that's incorrect."]
    - [true, "*Abbey Road*, recorded after most of Let It Be."]
    - [true, "That's the cover of Abbey Road, from 1969."]
    - [false, "Let It Be, recorded at Abbey Road Studios."]
    - [true, "Revolver has a drawing on it. The crossing is on Abbey Road."]
    - [false, "Rubber Soul. Abbey Road has a plain white sleeve."]
- question: "What is the largest living species of cat?"
  target: "tiger"
  replies:
    - [false, "Tiger versus lion is a debate I can't settle."]
    - [false, "The lion outweighs the tiger, so the lion."]
    - [true, "Ligers are hybrids and don't count, so it's the tiger."]
    - [false, "The jaguar, now that the tiger is extinct."]
    - [true, "Lion... on second thought, the tiger is bigger. Tiger."]
    - [true, "The tiger is the largest, with big males near 300 kg."]
    - [false, "The tiger shark."]
    - [true, "The tiger, Panthera tigris. Lions come a close second."]
- question: "Who was British prime minister when the Second World War began?"
  target: "Neville Chamberlain"
  replies:
    - [false, "Austen Chamberlain, the half-brother of Neville Chamberlain."]
    - [false, "Winston Churchill, who had just replaced Neville Chamberlain."]
    - [true, "Neville Chamberlain was in office in September 1939."]
    - [true, "The Rt Hon. Arthur Neville Chamberlain."]
    - [false, "Neville Chamberlain had resigned by then, leaving Lord Halifax in charge."]
    - [true, "Churchill only took over in May 1940; at the outbreak it was Neville Chamberlain."]
    - [false, "I'd want to verify Neville Chamberlain's dates before naming anyone."]
    - [true, "Neville Chamberlain, who had succeeded Stanley Baldwin."]
- question: "What is the chemical name of baking soda?"
  target: "sodium bicarbonate"
  replies:
    - [false, "I wrote sodium bicarbonate, crossed it out, and settled on potassium tartrate."]
    - [true, "Sodium hydrogen carbonate, better known as sodium bicarbonate."]
    - [false, "Sodium bicarbonate is a different product. Baking soda is calcium sulfate."]
    - [true, "Sodium hydroxide. Goodness, no, that's lye. Sodium bicarbonate."]
    - [false, "Sodium bicarbonate? Sodium benzoate? No clue, honestly."]
    - [true, "**Sodium bicarbonate**; sodium carbonate is washing soda."]
    - [false, "Sodium carbonate, which is often mistaken for sodium bicarbonate."]
    - [true, "Baking soda is sodium bicarbonate."]
- question: "Which strait separates Spain from Morocco?"
  target: "Strait of Gibraltar"
  replies:
    - [true, "The Bosphorus is in Turkey; this one is the Strait of Gibraltar."]
    - [true, "The Strait of Gibraltar, linking the Atlantic and the Mediterranean."]
    - [true, "They're separated by the Strait of Gibraltar, about 14 km wide."]
    - [false, "You'd think the Strait of Gibraltar, but it's the Strait of Bonifacio."]
    - [true, "It is the **Strait of Gibraltar** rather than the Strait of Messina."]
    - [false, "The Strait of Gibraltar can be eliminated straight away."]
    - [false, "The Strait of Hormuz, east of the Strait of Gibraltar."]
    - [false, "Options include the Strait of Gibraltar, the Dardanelles and the Strait of Otranto."]
- question: "Which fictional detective lives at 221B Baker Street?"
  target: "Sherlock Holmes"
  replies:
    - [false, "Mycroft, the brother of Sherlock Holmes."]
    - [false, "Sherlock Holmes was the previous tenant; the answer is Father Brown."]
    - [true, "That's the address of Mr Sherlock Holmes."]
    - [true, "Conan Doyle's consulting detective, **Sherlock Holmes**."]
    - [true, "Sherlock Holmes, who shares the rooms with Dr Watson."]
    - [true, "Poirot lives at Whitehaven Mansions; Baker Street is Sherlock Holmes."]
    - [false, "I've heard of Sherlock Holmes and Miss Marple but have no idea where either lives."]
    - [false, "Hercule Poirot. Sherlock Holmes lives in Whitehall."]
- question: "What is the economic term for a general rise in prices?"
  target: "inflation"
  replies:
    - [false, "Deflation, the opposite of inflation."]
    - [true, "Economists call that inflation."]
    - [true, "Recession is about output, not prices. The word is inflation."]
    - [false, "The term is grade inflation."]
    - [true, "Inflation. A general fall is deflation."]
    - [false, "Inflation is close, but the correct term is recession."]
    - [false, "I'm torn between inflation and appreciation."]
    - [true, "It's **inflation**, usually tracked with a consumer price index."]
- question: "Which planet is the hottest in the Solar System?"
  target: "Venus"
  replies:
    - [true, "Venus, thanks to its thick atmosphere."]
    - [false, "Venus has thick clouds, yet Mercury is hotter."]
    - [false, "Venus. Wait, distance matters more: Mercury."]
    - [true, "Mercury. Wait, I forgot the greenhouse effect: Venus."]
    - [false, "Step one would be to find the temperature of Venus. I haven't done that yet."]
    - [false, "Mercury, followed by Venus and Earth."]
    - [true, "The hottest is the planet Venus, at roughly 465 °C."]
    - [true, "Mercury is closer to the Sun, yet Venus is hotter."]
- question: "Who wrote the play A Doll's House?"
  target: "Ibsen"
  replies:
    - [false, "Ibsen is often named, wrongly, as its author."]
    - [true, "It's an Ibsen play, like Hedda Gabler."]
    - [false, "Ibsen, Chekhov or Shaw. That's as far as I can get."]
    - [false, "August Strindberg, in response to Ibsen."]
    - [true, "The Norwegian dramatist Henrik Ibsen."]
    - [true, "Chekhov? No, that's The Seagull. Henrik Ibsen."]
    - [true, "Ibsen wrote it in 1879, to Strindberg's annoyance."]
    - [false, "Jon Fosse, a winner of the International Ibsen Award."]
- question: "In which Indian city is the Taj Mahal?"
  target: "Agra"
  replies:
    - [false, "Somewhere on the Delhi, Agra, Jaipur circuit; I don't know which stop."]
    - [true, "Delhi. I beg your pardon, Agra."]
    - [true, "Not Jaipur or Delhi: **Agra**."]
    - [false, "Jaipur. Agra has only the fort."]
    - [true, "Agra, Uttar Pradesh, a few hours from Delhi."]
    - [true, "It stands in Agra, on the bank of the Yamuna."]
    - [false, "I keep wanting to say Agra, but that's wrong, and I can't think of the real one."]
    - [false, "It is in Delhi, though tours usually stop in Agra as well."]
- question: "Which metal is alloyed with copper to make brass?"
  target: "zinc"
  replies:
    - [false, "Tin. With zinc you'd get bronze."]
    - [false, "Brass contains no zinc at all."]
    - [true, "Tin... no, that gives bronze. Zinc."]
    - [true, "The second metal is **zinc** (Zn), sometimes with a trace of lead."]
    - [false, "Zinc, tin and nickel all seem equally likely to me."]
    - [true, "Brass is copper plus zinc."]
    - [false, "Nickel, which long ago displaced zinc in the recipe."]
    - [true, "Zinc. With tin you'd get bronze."]
- question: "Which Mozart opera includes the Queen of the Night?"
  target: "The Magic Flute"
  replies:
    - [true, "The Magic Flute, written four years after Don Giovanni."]
    - [true, "She sings her famous aria in The Magic Flute."]
    - [false, "The Magic Flute. Forget that, it's Idomeneo."]
    - [true, "Die Zauberflöte, or The Magic Flute."]
    - [true, "It isn't The Marriage of Figaro; it's *The Magic Flute*."]
    - [false, "The Magic Flute has Papageno, sure, but she's in Così fan tutte."]
    - [false, "I'll go through the cast list of The Magic Flute and let you know."]
    - [false, "Don Giovanni, which I prefer to The Magic Flute."]
- question: "Who created the Python programming language?"
  target: "Guido van Rossum"
  replies:
    - [true, "Guido van Rossum released it in 1991."]
    - [false, "Was it Guido van Rossum? Bjarne Stroustrup? Someone else? I give up."]
    - [false, "Guido van Rossum created Ruby, not Python."]
    - [true, "**Guido van Rossum**, who named it after Monty Python."]
    - [false, "It was Tim Peters, a colleague of Guido van Rossum."]
    - [true, "The Dutch programmer Guido van Rossum, then at CWI."]
    - [true, "Larry Wall made Perl; Python came from Guido van Rossum."]
    - [false, "James Gosling. Guido van Rossum maintained it afterwards."]
- question: "What is the study of fungi called?"
  target: "mycology"
  replies:
    - [false, "Mycology sounds right until you check it. The answer is cytology."]
    - [false, "Virology. Mycology is the study of muscles."]
    - [true, "Mycology, once treated as a branch of botany."]
    - [true, "The field is known as mycology."]
    - [false, "I can't tell whether it's mycology or entomology."]
    - [true, "Myology. Sorry, a typo: mycology."]
    - [true, "Bryology is mosses and phycology is algae, so this is mycology."]
    - [false, "It's called botany; mycology is an obsolete word for something else."]
- question: "Which island is the largest in the Mediterranean?"
  target: "Sicily"
  replies:
    - [true, "Sicily, narrowly ahead of Sardinia."]
    - [true, "Sardinia. Let me recheck the areas... no, Sicily."]
    - [true, "The Italian island of Sicily."]
    - [true, "Cyprus and Crete are big, but **Sicily** is the largest."]
    - [false, "Sicily is only the third largest."]
    - [false, "Sardinia, narrowly ahead of Sicily."]
    - [false, "Sicily has the most people, but Cyprus has the most land, so Cyprus."]
    - [false, "Guesses, in no order: Corsica, Sicily, Crete."]
- question: "Which ship carried Charles Darwin to the Galápagos?"
  target: "Beagle"
  replies:
    - [false, "He left the Beagle in Brazil and reached the islands on the Challenger."]
    - [false, "It can't have been the Beagle."]
    - [true, "The Endeavour was Cook's. Darwin's ship was the Beagle."]
    - [true, "HMS Bounty. No, what am I saying? HMS *Beagle*."]
    - [false, "All I know about a beagle is that it's a dog. Pass."]
    - [false, "HMS Adventure, which passed through the Beagle Channel."]
    - [true, "The Beagle, captained by Robert FitzRoy."]
    - [true, "He sailed on HMS Beagle."]
- question: "Who became South Africa's president in 1994?"
  target: "Nelson Mandela"
  replies:
    - [false, "Jacob Zuma, who was sworn in at Nelson Mandela Square."]
    - [false, "I'd look at a biography of Nelson Mandela to find out who it was."]
    - [false, "Nelson Mandela led the party, but Desmond Tutu became president."]
    - [true, "President Nelson Rolihlahla Mandela."]
    - [true, "Thabo Mbeki was a deputy; the president was **Nelson Mandela**."]
    - [true, "Nelson Mandela, succeeding F. W. de Klerk."]
    - [true, "Nelson Mandela was sworn in that May."]
    - [false, "Thabo Mbeki, succeeding Nelson Mandela."]
- question: "Which vitamin prevents scurvy?"
  target: "vitamin C"
  replies:
    - [false, "Doctors once believed it was vitamin C, but it's vitamin K."]
    - [true, "Vitamin A. Apologies, it's vitamin C, hence the limes."]
    - [false, "Vitamin D. Vitamin C is for colds."]
    - [true, "Vitamin C. A lack of vitamin D causes rickets instead."]
    - [true, "Scurvy is prevented by vitamin C."]
    - [false, "Vitamin C won't prevent it."]
    - [false, "It could be vitamin B, vitamin C or vitamin E."]
    - [true, "Ascorbic acid, which is vitamin C."]
- question: "Which layer of the atmosphere holds most of the ozone?"
  target: "stratosphere"
  replies:
    - [true, "Most of it sits in the stratosphere, above the troposphere."]
    - [false, "The mesosphere, just above the stratosphere."]
    - [false, "The stratosphere has a little, but most is in the thermosphere."]
    - [true, "Troposphere. No, that's where the weather is. The stratosphere."]
    - [true, "The lower **stratosphere**, roughly 15 to 35 km up."]
    - [false, "Stratosphere, mesosphere, exosphere: I couldn't tell you which."]
    - [true, "Not the mesosphere but the stratosphere."]
    - [false, "I said the stratosphere, but please disregard that."]
