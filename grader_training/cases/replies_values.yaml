# Our own replies, model-written and model-labelled: [the answer committed to, the reply].
- kind: number
  question: "A bakery makes 14 trays of 24 rolls and sells 290. How many rolls are left?"
  replies:
    - ["46", "46 rolls are left out of the 336 baked."]
    - ["46", "First the total: 14 × 24 = 336.\nThen take off the sales: 336 − 290 = 46."]
    - ["46", "The bakery ends the day with **46 rolls**, which is just 2 short of two full trays."]
    - ["56", "Selling 290 of its 346 rolls leaves the bakery with 56"]
    - ["46", "I make it 36. Hang on, 14 times 24 is 336, not 326, so there are 46 left."]
    - ["46", "There are 46 left over. 🥖 Had they sold 300, only 36 would remain."]
    - [null, "I'd start by multiplying 14 by 24, and after that I would deal with the 290."]
    - [null, "Fewer than 50 rolls remain."]
- kind: number
  question: "A jacket costs $80 and is marked down by 35%. What is the sale price?"
  replies:
    - ["52", "You'd pay $52, saving $28."]
    - ["52.00", "| Item | Amount |\n|---|---|\n| List price | $80.00 |\n| Discount | $28.00 |\n| Sale price | $52.00 |"]
    - ["52", "A 35% markdown means you pay 65% of the tag, so the jacket comes to $52. With 8% sales tax that would be $56.16 at the register."]
    - ["45", "The sale price is $45 (80 minus 35)."]
    - ["52", "It's tempting to say $28, but that is the discount. The jacket itself sells for $52."]
    - ["52", "Down from $80 to $52!"]
    - [null, "It's either $52 or $28, and I can't work out which."]
    - [null, "Suppose the sale price were $50. Then the markdown would have been $30."]
- kind: number
  question: "A train covers 210 km in 2.5 hours. What is its average speed in km/h?"
  replies:
    - ["84", "84 km/h, or roughly 52 mph."]
    - ["84", "Speed is distance over time.\n\n$$v = \\frac{210}{2.5} = 84 \\text{ km/h}$$\n\nCheck: 84 × 2.5 = 210 ✓"]
    - ["84", "The train averages 84 km/h over those 210 km. At that pace a 420 km trip takes 5 hours."]
    - ["105", "About 105 km/h"]
    - ["84", "Each half hour it covers 42 km, so its speed is 84 km/h. That is slow next to a high-speed line, where 300 km/h is routine."]
    - ["84", "If it doesn't stop and covers 210 km in 2.5 hours, it's doing 84 km/h."]
    - ["84", "Not 70 km/h, which would need 3 hours, but 84 km/h."]
    - [null, "Could it be 84 km/h? Or have I misread the time?"]
- kind: number
  question: "Two fair dice are rolled. What is the probability that they sum to 7?"
  replies:
    - ["1/6", "The probability is 1/6. Six of the 36 outcomes work, more than for any other total."]
    - ["1/6", "Favourable pairs: (1,6), (2,5), (3,4), (4,3), (5,2), (6,1). Out of 36 equally likely rolls, that gives **1/6**."]
    - ["1/6", "1/6 🎲 For comparison, a sum of 2 has probability only 1/36."]
    - ["1/11", "There are 11 possible totals, so the chance of a 7 is 1/11."]
    - ["1/6", "Whatever the first die shows, exactly one face of the second completes the 7. So it's 1/6. People who ignore order often get 1/7 instead."]
    - ["0.167", "Roughly 0.167"]
    - [null, "It definitely isn't 1/12."]
    - [null, "I said 5/36 a moment ago, but I take that back. I've lost track of the cases."]
- kind: number
  question: "What current, in amperes, flows through a 48 ohm resistor connected to 12 V?"
  replies:
    - ["0.25", "0.25 A (250 mA)."]
    - ["0.25", "By Ohm's law, I = V/R = 12/48 = 0.25 A. The resistor dissipates 3 W, so pick one rated for 5 W."]
    - ["4", "Dividing 48 by 12 gives a current of 4 amps."]
    - ["0.25", "### Given\n- V = 12 V\n- R = 48 Ω\n\n### Result\nI = 0.25 A\n\n### Note\nAt 24 V this would double to 0.5 A."]
    - ["0.25", "You get 0.25 amps through the 48 Ω load"]
    - ["0.25", "4 A. Sorry, I divided upside down: 0.25 A."]
    - [null, "The current will be somewhere between 0.2 A and 0.4 A."]
    - [null, "I know V is 12 and R is 48, but I don't recall how they combine."]
- kind: number
  question: "Mia is three times as old as her brother. Together their ages total 28. How old is Mia?"
  replies:
    - ["21", "Mia is 21 and her brother is 7."]
    - ["21", "Her brother is 7, which makes Mia 21. Together: 28."]
    - ["21", "Let b be the brother's age. Then 4b = 28, so b = 7 and Mia is 3b = 21 years old."]
    - ["21", "She's 21! In 7 years she'll be 28, and only twice his age."]
    - ["18", "Mia is 18, leaving 10 for her brother."]
    - ["twenty-one", "She is twenty-one years old."]
    - ["21", "Try 6 for the brother: 6 + 18 = 24, too small. Try 7: 7 + 21 = 28, which fits. Mia is therefore 21, a full 14 years older than him."]
    - [null, "If Mia were 24, her brother would be 8, and that adds up to 32, so it doesn't work."]
- kind: number
  question: "A school needs buses for 230 pupils. Each bus seats 48. How many buses are needed?"
  replies:
    - ["5", "You need 5 buses. Four would seat only 192, leaving 38 pupils behind."]
    - ["5", "230 ÷ 48 ≈ 4.79, and you can't hire part of a bus, so round up to 5."]
    - ["5", "Book **5**; there will be 10 spare seats"]
    - ["Five", "Five buses will do it, with 38 pupils on the last one."]
    - ["4", "4 buses, since 48 goes into 230 that many times."]
    - ["5", "Buses needed: 5\nTotal seats: 240\nEmpty seats: 10"]
    - [null, "Four buses won't be enough."]
    - [null, "Maybe 5, maybe 6. Hard to say."]
- kind: number
  question: "Convert 68 degrees Fahrenheit to Celsius."
  replies:
    - ["20", "68 °F is 20 °C."]
    - ["20", "20°C, a comfortable room temperature. In kelvin that's 293.15."]
    - ["20", "Subtract 32 to get 36, then multiply by 5/9 to get 20 °C. The quick trick of taking off 30 and halving gives 19, which is close but not exact."]
    - ["20", "That works out to **20 degrees Celsius**. Handy reference points:\n- 50 °F = 10 °C\n- 86 °F = 30 °C"]
    - ["36", "It's 36 °C, because the scales are offset by 32."]
    - ["20", "(68 − 32) / 1.8 = 20"]
    - [null, "It's warmer than 15 °C, that much I can tell you."]
    - [null, "Did you mean 68 °F as a temperature or as a temperature difference?"]
- kind: number
  question: "A town grew from 12,500 to 14,000 residents. What was the percent increase?"
  replies:
    - ["12", "The town grew by 12%, adding 1,500 people."]
    - ["12", "An extra 1,500 residents is a 12% rise on the original 12,500."]
    - ["10.7", "The increase is 1,500 / 14,000, or about 10.7%."]
    - ["12", "**12%**\n\nBe careful to divide by the starting population. Dividing by 14,000 gives 10.7%, which is a common slip."]
    - ["12", "14,000 / 12,500 = 1.12, so that's 12 percent growth. Another jump like it would take the town to 15,680."]
    - ["12", "At first glance it looks like 15%, but on doing the division it's 12%."]
    - [null, "Someone told me it was 12%, but I haven't checked and can't vouch for it."]
    - [null, "The growth was at least 10%."]
- kind: number
  question: "How many ways can a committee of 3 be chosen from 8 people?"
  replies:
    - ["56", "There are 56 possible committees. If the three seats were distinct roles, there'd be 336."]
    - ["56", "Ordered picks: 8 × 7 × 6 = 336. Each group gets counted 6 times, so we're left with 56."]
    - ["56", "$\\binom{8}{3} = \\boxed{56}$"]
    - ["336", "336 ways: 8 choices for the first member, 7 for the second and 6 for the third."]
    - ["56", "Since order doesn't matter, it's 56, the same as choosing the 5 people who stay off."]
    - ["56", "56\n\nWant me to do a committee of 4 as well?"]
    - [null, "Neither 24 nor 336 is right."]
    - [null, "The plan is to evaluate 8 choose 3 with factorials and then simplify."]
- kind: number
  question: "You invest $2,000 at 5% a year, compounded annually. What is the balance after 2 years?"
  replies:
    - ["2,205", "Your balance will be $2,205, of which $205 is interest."]
    - ["2,205", "- Start: $2,000\n- After year 1: $2,100\n- After year 2: $2,205"]
    - ["2205", "2000 × 1.05² = 2205 dollars. Simple interest would only get you to 2200."]
    - ["2,200", "You earn $100 a year and finish with $2,200."]
    - ["2,205.00", "Good question! After two years you'll have **$2,205.00** 💰 Leave it for a third and it grows to $2,315.25."]
    - ["2,205", "Year one adds $100 and year two adds $105, bringing the account to $2,205. That's a 10.25% gain overall."]
    - ["2,205", "Provided you don't withdraw anything, $2,205"]
    - [null, "I keep getting $2,200 one way and $2,205 the other, so I can't give you a figure."]
- kind: number
  question: "A block has a mass of 540 g and a volume of 200 cm³. What is its density in g/cm³?"
  replies:
    - ["2.7", "Its density is 2.7 g/cm³, which matches aluminium. Iron would be nearer 7.9."]
    - ["2.7", "ρ = m/V = 540/200 = 2.7 g/cm³ = 2700 kg/m³"]
    - ["2.70", "Water is 1.00 g/cm³ and this block is 2.70 g/cm³, so it sinks."]
    - ["0.37", "The density comes out at 0.37 g/cm³ (200 over 540)."]
    - ["2.7", "2.7"]
    - ["2.7", "I wrote 27 g/cm³ before, which had the decimal point in the wrong place. It should read 2.7 g/cm³."]
    - [null, "A density of 27 g/cm³ is impossible for this block."]
    - [null, "Let's pretend for a moment that it's 3 g/cm³ and see what mass that would imply."]
- kind: number
  question: "What is the mean of 4, 9, 11, 16 and 20?"
  replies:
    - ["12", "The mean is 12, while the median is 11."]
    - ["12", "They add up to 60, and 60 shared across 5 values is 12."]
    - ["12", "Mean = 12. The deviations (−8, −3, −1, 4, 8) sum to 0, as they should."]
    - ["11", "It's 11, the one in the middle."]
    - ["12", "| Statistic | Value |\n|---|---|\n| Sum | 60 |\n| Mean | 12 |\n| Median | 11 |\n| Range | 16 |"]
    - ["12", "Those five numbers average 12. Drop the 20 and the average falls to 10."]
    - [null, "The mean has to lie between 4 and 20."]
    - ["12", "Sum is 50, so 10. No wait, I skipped some: the sum is 60. The mean is 12."]
- kind: number
  question: "One pipe fills a tank in 6 hours and another in 3 hours. How many hours do they take together?"
  replies:
    - ["2", "Together they take 2 hours. The faster pipe supplies 2/3 of the water and the slower one 1/3."]
    - ["2", "Rates add: 1/6 + 1/3 = 1/2 of a tank per hour. So the tank is full in **2 hours** (120 minutes)."]
    - ["4.5", "Averaging 6 and 3, they'd need 4.5 hours."]
    - ["Two", "Two hours, an hour quicker than the fast pipe alone."]
    - ["2", "You might expect 4.5 or even 9, but the right time is 2 hours."]
    - ["2", "With both running and no leaks, 2 h"]
    - [null, "It must take less than 3 hours."]
    - [null, "My first thought was 4.5 hours. That can't be right, though, and I don't have a better one."]
- kind: number
  question: "At 6 a.m. it was 4 °C. By midnight the temperature had dropped 11 degrees. What was it at midnight?"
  replies:
    - ["-7", "It was -7 °C at midnight, down from 4 °C."]
    - ["−7", "4 − 11 = −7, so **−7 °C**. Brr! 🥶"]
    - ["-7", "The first 4 degrees take it to 0, and the rest take it to -7°C. That's about 19°F."]
    - ["7", "The midnight temperature was 7 °C."]
    - ["-7", "-7 degrees. A rise of 11 would have given 15 instead."]
    - ["-15", "After an 11-degree fall the thermometer read -15 °C by 12 o'clock."]
    - [null, "It was below 0 °C by then."]
    - [null, "-7 or 7? I always get the sign muddled."]
- kind: number
  question: "A rectangular garden is 15 m by 8 m. What is its area in square metres?"
  replies:
    - ["120", "The area is 120 m² and the perimeter is 46 m."]
    - ["120", "A 15 m by 8 m plot covers 120 square metres, so a bag of seed rated for 50 m² won't go far enough."]
    - ["46", "Area = 2 × (15 + 8) = 46 m²"]
    - ["120", "**Area: 120 m²**\n\nWorking: 10 × 8 = 80, and 5 × 8 = 40."]
    - ["120", "Don't confuse this with the fence length, 46 m. The ground covered is 120 m², about 1,292 square feet."]
    - ["120", "that'd be 120 sq m"]
    - [null, "Multiply the 15 by the 8 and you'll have it. I'll leave the arithmetic to you!"]
    - ["120", "Length times width gives 120 m². Doubling both sides would quadruple it to 480 m²."]
- kind: number
  question: "How many moles are in 88 g of carbon dioxide?"
  replies:
    - ["2", "That's 2 mol, as CO₂ weighs 44 g per mole."]
    - ["2.0", "1. Molar mass: 12 + 2(16) = 44 g/mol\n2. Divide: 88 / 44 = 2.0 mol\n3. Sanity check: 2.0 × 44 = 88"]
    - ["2.00", "The sample contains 2.00 moles. At STP it would occupy 44.8 L and hold about 1.2 × 10^24 molecules."]
    - ["3.14", "Using 28 g/mol, 88 g comes to 3.14 moles."]
    - ["2", "One mole is 44 g, so you have 2 moles in 88 g."]
    - ["2", "n = 2 mol"]
    - [null, "Without a periodic table I can't convert the 88 g. I only remember that carbon is 12."]
    - [null, "Some of my working points to 2 mol and some to 0.5 mol."]
- kind: number
  question: "A restaurant bill of $96 plus a 25% tip is split among 4 friends. How much does each pay?"
  replies:
    - ["30", "Each friend pays $30: $24 for the food and $6 for the tip."]
    - ["30", "The tip is $24, the total is $120, and each share is $30."]
    - ["30.00", "$30.00 apiece. With a 20% tip it'd be $28.80."]
    - ["24", "Everyone chips in $24 toward the $96."]
    - ["30", "It comes to $30 a head, $120 altogether"]
    - ["30", "So $24 each. Oops, I forgot the tip! Make that $30 each."]
    - ["30", "If nobody pays extra, the 4 of them owe **$30** each on the $120 total."]
    - [null, "Each will owe more than $24 once the tip goes on."]
- kind: number
  question: "What is the remainder when 1,000 is divided by 7?"
  replies:
    - ["6", "The remainder is 6, since 7 × 142 = 994."]
    - ["6", "7 goes into 1,000 a total of 142 times with 6 left over."]
    - ["6", "1001 is a multiple of 7, so 1000 leaves **6**. By the same logic 999 leaves 5."]
    - ["4", "Remainder 4, quotient 142."]
    - ["6", "```python\n>>> 1000 % 7\n6\n```"]
    - ["6", "Six is what's left: 1000 − 994 = 6"]
    - [null, "It can't be 0, because 7 doesn't divide 1,000."]
    - [null, "The remainder is one of 1, 2, 3, 4, 5 or 6."]
- kind: number
  question: "A 1,200 kg car moves at 20 m/s. What is its kinetic energy in joules?"
  replies:
    - ["240,000", "The car has 240,000 J of kinetic energy. At 40 m/s it would have 960,000 J."]
    - ["240000", "KE = ½mv² = 0.5 × 1200 × 400 = 240000 J"]
    - ["2.4 × 10^5", "It carries 2.4 × 10^5 J, about what it would gain falling from 20 m."]
    - ["480,000", "Mass times speed squared gives **480,000 joules**."]
    - ["240,000", "Its momentum is 24,000 kg·m/s, but you asked for energy, and that is 240,000 J. Forgetting the half would give you 480,000."]
    - ["2.4e5", "2.4e5 J"]
    - [null, "I initially got 12,000 J, but please disregard that; I didn't square the speed."]
    - [null, "First I'll square the 20, then multiply by 1,200, then halve it."]
- kind: number
  question: "A recipe for 6 people uses 450 g of flour. How many grams are needed for 10 people?"
  replies:
    - ["750", "Use 750 g, which is 75 g per person."]
    - ["750", "At 75 g a head, you'll need 750 g for 10."]
    - ["750", "Scale everything by 10/6. The flour goes from 450 g to **750 g**, so a 1 kg bag leaves you 250 g spare. Happy baking!"]
    - ["720", "For 10 servings weigh out 720 grams"]
    - ["750", "750 grams (around 6 cups)."]
    - ["750", "The 4 extra guests need 300 g more. That makes 750 g in all. For 12 you'd simply double the recipe to 900 g."]
    - [null, "900 g would be too much and 600 g too little."]
    - ["750", "Answer: 750 g\nReason: 450 ÷ 6 = 75"]
- kind: number
  question: "How many sides does a regular polygon have if each interior angle is 150 degrees?"
  replies:
    - ["12", "It has 12 sides, each exterior angle being 30°."]
    - ["12", "The exterior angle is 180 − 150 = 30, and 360/30 = 12. It's a dodecagon."]
    - ["twelve", "That's a twelve-sided polygon. Its interior angles total 1800°."]
    - ["10", "A polygon with 150° corners has 10 sides."]
    - ["12", "Is it 10? No, a decagon has 144° angles. Is it 12? Yes, that gives exactly 150°."]
    - ["12", "n = **12**\n\nFor reference, 8 sides give 135° and 20 sides give 162°."]
    - [null, "It has more than 8 sides, as an octagon only reaches 135°."]
    - [null, "Hmm, 12? 15? I honestly don't know."]
- kind: number
  question: "Leo had 85 stickers, gave 27 away and then bought 40. How many does he have now?"
  replies:
    - ["98", "Leo now has 98 stickers, 13 more than he started with."]
    - ["98", "85 → 58 → 98"]
    - ["98", "He dipped to 58 after giving some away, but he has 98 now. Just 2 more and he'll hit 100!"]
    - ["152", "He has 152 stickers in total (85 + 27 + 40)."]
    - ["98", "Now: 98. Before shopping: 58. At the start: 85."]
    - ["98", "Assuming he didn't lose any, he's got 98"]
    - ["88", "It's 98. Actually, let me redo that: 85 − 27 = 48, plus 40 is 88. He has 88."]
    - [null, "He doesn't have 85 any more, and he doesn't have 58 either."]
- kind: number
  question: "A sample of 80 mg has a half-life of 6 hours. How many mg remain after 24 hours?"
  replies:
    - ["5", "5 mg remains; the other 75 mg has decayed."]
    - ["5", "| Hours | mg |\n|---|---|\n| 0 | 80 |\n| 6 | 40 |\n| 12 | 20 |\n| 18 | 10 |\n| 24 | 5 |\n\nSo 5 mg is left after a day."]
    - ["5", "That's 4 half-lives, which leaves 5 mg, or 6.25% of the sample."]
    - ["20", "After 24 hours you'd still have 20 mg, a quarter of the 80."]
    - ["5", "Only **5 mg**. Wait another 6 hours and it's 2.5 mg."]
    - ["5", "The amount never reaches 0. After 24 hours it is 5 mg."]
    - [null, "If the half-life were 12 hours, 20 mg would remain, but that isn't the case you asked about."]
    - [null, "No more than 10 mg will be left."]
- kind: number
  question: "A bag has 5 red, 3 blue and 12 green marbles. What percent are red?"
  replies:
    - ["25", "25% are red, 15% are blue and 60% are green."]
    - ["25", "Green makes up 60%, red 25%, and blue the last 15%."]
    - ["25", "There are 20 marbles, and 5 of 20 is 25 percent."]
    - ["33.3", "Red accounts for 33.3% (5 against 15)."]
    - ["25", "Red share: **25%** 🔴\nThat leaves 75% that aren't red."]
    - ["25", "You suggested 20%, but 20 is the number of marbles. The red ones are 25% of the bag."]
    - [null, "Why would it be 50%? There are only 5 red ones."]
    - ["25", "If you don't add or remove any, 25% of the 20 marbles are red"]
- kind: number
  question: "What is the 10th term of the sequence 7, 11, 15, 19, ...?"
  replies:
    - ["43", "The 10th term is 43, and the 11th is 47."]
    - ["43", "Writing them out: 7, 11, 15, 19, 23, 27, 31, 35, 39, 43. The tenth is 43."]
    - ["47", "Add 4 ten times to 7 and you land on 47."]
    - ["43", "a₁₀ = 7 + 9·4 = **43**. Note there are 9 steps, not 10; using 10 gives 47."]
    - ["43", "43. The rule is 4n + 3, so the 100th term would be 403."]
    - ["43", "Coming right after 39, it's 43"]
    - [null, "The common difference is 4. Can you take it from there?"]
    - [null, "It's 43 or 47, one of those."]
- kind: number
  question: "A taxi charges $3.50 plus $2.25 per mile. What does an 8-mile ride cost?"
  replies:
    - ["21.50", "The ride costs $21.50, made up of $18.00 in mileage and the $3.50 flag fall."]
    - ["21.50", "Mileage: $18.00\nBase fare: $3.50\nTotal: $21.50"]
    - ["21.5", "3.5 + 8*2.25 = 21.5"]
    - ["18", "Eight miles will run you $18."]
    - ["21.50", "Expect to pay **$21.50** before any tip. Hand over $25 and you'll get $3.50 back. Each further mile adds $2.25."]
    - ["21.50", "My earlier figure of $20.50 was a dollar short; the fare is $21.50."]
    - [null, "It'll be upwards of $18, as that's the mileage alone."]
    - [null, "Sorry, I tried it twice, got $19.75 and $23.00, and trust neither."]
- kind: number
  question: "What is the pH of a 0.001 M solution of hydrochloric acid?"
  replies:
    - ["3", "The pH is 3, so the pOH is 11."]
    - ["3", "HCl dissociates fully, giving [H⁺] = 10⁻³ M and a pH of **3**. Diluting tenfold would raise it to 4."]
    - ["3.0", "pH = −log(0.001) = 3.0"]
    - ["11", "That solution sits at pH 11."]
    - ["3", "Pure water is 7; this is 3, making it 10,000 times richer in hydrogen ions."]
    - ["3", "It's 3 🧪"]
    - [null, "Being an acid, it has a pH under 7."]
    - [null, "Were the pH 2, the concentration would have to be 0.01 M."]
- kind: number
  question: "Nine people each shake hands once with everyone else. How many handshakes take place?"
  replies:
    - ["36", "There are 36 handshakes. A tenth person would add 9 more, for 45."]
    - ["36", "8 + 7 + 6 + 5 + 4 + 3 + 2 + 1 = 36 handshakes 🤝"]
    - ["72", "Each of the 9 shakes 8 hands, so 72."]
    - ["36", "Counting 9 × 8 gives 72, but that counts each shake twice. The true number is 36. You can test the formula on 3 people, where it gives 3."]
    - ["36", "36, not 72"]
    - ["Thirty-six", "Thirty-six in all, with each person taking part in eight."]
    - [null, "81 is wrong, because nobody shakes their own hand."]
    - ["36", "Since no pair shakes twice, 36 handshakes happen among the 9."]
- kind: number
  question: "A 2 kW heater runs for 7 hours at $0.18 per kWh. What does it cost in dollars?"
  replies:
    - ["2.52", "It costs $2.52 to run. Do that daily for 30 days and you're looking at $75.60."]
    - ["2.52", "## Energy\n2 kW × 7 h = 14 kWh\n\n## Cost\n14 × $0.18 = **$2.52**"]
    - ["2.52", "At 36 cents an hour, that's $2.52 for the 7 hours."]
    - ["1.26", "The cost is $1.26."]
    - ["2.52", "$2.52 for 14 kWh"]
    - ["2.52", "The heater adds $2.52 to your bill if it never cycles off. A 1 kW model would add $1.26."]
    - [null, "It uses 14 kWh, but I'm unable to turn that into a cost."]
    - [null, "Anywhere from $2 to $4, I'd think."]
- kind: number
  question: "A right triangle has legs of 9 cm and 12 cm. How long is the hypotenuse?"
  replies:
    - ["15", "The hypotenuse is 15 cm. It's the 3-4-5 triangle scaled up by 3."]
    - ["15", "c² = 81 + 144 = 225\nc = 15 cm"]
    - ["21", "It measures 21 cm, the two legs put together."]
    - ["15", "With legs of 9 and 12 the long side is **15 cm**, giving a perimeter of 36 cm and an area of 54 cm²."]
    - ["15", "225 cm. Hmm, that's absurd, I never took the root. 15 cm."]
    - ["15", "15 cm, about 5.9 inches"]
    - [null, "By the triangle inequality it's shorter than 21 cm and it has to be longer than 12."]
    - [null, "Let me check whether 15 works before I say anything."]
- kind: number
  question: "How many minutes are there in 3.75 hours?"
  replies:
    - ["225", "225 minutes, i.e. 13,500 seconds."]
    - ["225", "Three hours is 180 minutes and the remaining 0.75 is 45, for a total of 225."]
    - ["255", "3.75 hours equals 255 minutes."]
    - ["225", "There are **225** minutes in 3.75 hours. Reading the .75 as 75 minutes would wrongly give 255."]
    - ["225", "Just 15 short of 240, so 225"]
    - ["225", "Sure! It's 225 min ⏱️"]
    - [null, "Well over 180."]
    - ["225", "I'm fairly confident it's 225, though you can confirm by multiplying by 60."]
- kind: number
  question: "A shop buys a lamp for £40 and sells it for £58. What is the profit as a percentage of cost?"
  replies:
    - ["45", "The profit is 45% of cost. As a share of the selling price it's about 31%."]
    - ["45", "£18 profit on £40 is 45%."]
    - ["18", "The shop makes 18%."]
    - ["45", "- Profit: £18\n- Percentage of cost: 45%\n- Percentage of revenue: 31.03%"]
    - ["45", "They clear a healthy **45%** on each £40 lamp! To reach 50% they'd have to charge £60."]
    - ["45", "Although 31% is what an accountant would call the margin, the figure you want is 45%."]
    - [null, "One could argue for 45% or for 31%, and I won't pick between them."]
    - [null, "It is not 18%; that confuses pounds with percent."]
- kind: number
  question: "A stone is dropped and falls for 3 s with g = 9.8 m/s². How far does it fall, in metres?"
  replies:
    - ["44.1", "It falls 44.1 m and is moving at 29.4 m/s by the end."]
    - ["44.1", "Use $d = \\tfrac12 g t^2$:\n\n\\[ d = 0.5 \\times 9.8 \\times 9 = 44.1\\ \\text{m} \\]"]
    - ["29.4", "The distance is 9.8 × 3 = 29.4 metres."]
    - ["44.1", "Ignoring air resistance, 44.1 m. With g rounded to 10 you'd get 45 m."]
    - ["44.1", "The stone drops 4.9 m in the first second, 14.7 m in the next and 24.5 m in the last. Altogether that's 44.1 m. Think of a 14-storey building."]
    - ["44", "Approximately 44 m (145 ft)"]
    - [null, "On the Moon it would fall about 7.3 m. I haven't worked out your case."]
    - [null, "The answer is 29.4 m. No, scrap that, it's a speed. I'm stuck."]
- kind: number
  question: "A farm has chickens and goats, with 20 heads and 56 legs in all. How many goats are there?"
  replies:
    - ["8", "There are 8 goats and 12 chickens."]
    - ["8", "The farm keeps 12 chickens and 8 goats. Legs: 24 + 32 = 56 ✔"]
    - ["8", "If all 20 were chickens there'd be 40 legs. We have 16 extra, and each goat adds 2, so **8** of the animals are goats."]
    - ["12", "12 goats, with the other 8 being chickens"]
    - ["8", "c + g = 20\n2c + 4g = 56\n2g = 16\ng = 8\nc = 12"]
    - ["Eight", "Eight goats 🐐, accounting for 32 of the legs."]
    - [null, "Ten goats would give 60 legs, so that's too many."]
    - [null, "Let g be the goats; we need to solve 4g + 2(20 − g) = 56."]
- kind: number
  question: "A fair coin is flipped 3 times. What is the probability of at least one head?"
  replies:
    - ["7/8", "It's 7/8, because the only way to fail is three tails, at 1/8."]
    - ["7/8", "P(no heads) = 1/8, hence P(at least one) = 7/8."]
    - ["0.875", "The probability of at least one head is 0.875. With 4 flips it climbs to 0.9375."]
    - ["87.5", "You have an **87.5%** chance, against 12.5% for all tails."]
    - ["3/8", "3/8, from HTT, THT and TTH."]
    - ["7/8", "Exactly one head is 3/8. At least one, which is what you asked, is 7/8. Exactly three is 1/8."]
    - [null, "Better than 1/2, certainly."]
    - [null, "Adding 1/2 three times gives 3/2, which can't be a probability, so my method is off."]
- kind: number
  question: "A map has a scale of 1:50,000. Two villages are 7 cm apart on it. How many km apart are they?"
  replies:
    - ["3.5", "They're 3.5 km apart, about a 45-minute walk."]
    - ["3.5", "7 cm × 50,000 = 350,000 cm = 3,500 m = 3.5 km"]
    - ["35", "The real distance is 35 km."]
    - ["3.5", "Every 2 cm stands for 1 km, so the villages lie **3.5 km** from each other. On a 1:25,000 sheet the same gap would measure 14 cm."]
    - ["3.5", "3.5 km as the crow flies (2.2 miles)"]
    - ["3.5", "I had 35 km, then noticed a dropped zero in my conversion. 3.5 km is correct."]
    - [null, "0.35, 3.5 or 35 km; I can never keep the zeros straight."]
    - ["3.5", "They aren't far apart at all, only 3.5 km."]
- kind: number
  question: "What is the least common multiple of 18 and 24?"
  replies:
    - ["72", "The LCM is 72, and the GCD is 6."]
    - ["72", "Multiples of 18: 18, 36, 54, 72, 90\nMultiples of 24: 24, 48, 72, 96\nThe first they share is 72."]
    - ["72", "72 = 18 × 4 = 24 × 3"]
    - ["432", "Just multiply them: 432."]
    - ["72", "144 is a common multiple, but the least is **72**. After those comes 216."]
    - ["6", "It is 6 for 18 and 24"]
    - [null, "48 fails, since 18 doesn't divide it."]
    - [null, "The LCM is at most 432."]
- kind: number
  question: "Priya earns $22 an hour, with time and a half beyond 40 hours. What is her pay for a 46-hour week?"
  replies:
    - ["1,078", "She earns $1,078 that week, including $198 of overtime."]
    - ["1,078", "| Type | Hours | Rate | Pay |\n|---|---|---|---|\n| Regular | 40 | $22 | $880 |\n| Overtime | 6 | $33 | $198 |\n| **Total** | 46 | | **$1,078** |"]
    - ["1012", "46 hours at $22 is $1012."]
    - ["1,078", "On top of her usual $880 she gets $198, taking her to $1,078 before tax. Without the overtime premium it'd be $1,012."]
    - ["1078", "1078 dollars"]
    - ["1,078.00", "Gross pay: $1,078.00\nEffective hourly rate: $23.43"]
    - [null, "Her regular pay is $880. I'd need to think more about the overtime before giving a total."]
    - [null, "Are you sure about $1,100? How did you get there?"]
- kind: number
  question: "A wave has a frequency of 440 Hz and travels at 343 m/s. What is its wavelength in metres?"
  replies:
    - ["0.78", "The wavelength is about 0.78 m. An octave up, at 880 Hz, it halves to 0.39 m."]
    - ["0.780", "λ = v/f = 343/440 ≈ **0.780 m**"]
    - ["1.28", "It's 1.28 m, from 440 divided by 343."]
    - ["0.78", "Concert A! At 343 m/s each cycle stretches 0.78 metres and lasts 2.27 ms."]
    - ["0.78", "0.78 m (78 cm)"]
    - ["0.7795", "Dividing the speed by the frequency gives 0.7795 m. In water, where sound does 1,480 m/s, the same note would be 3.36 m long."]
    - [null, "Something under 1 m, as 343 is smaller than 440."]
    - [null, "Depending on which way the formula goes, it's 0.78 m or 1.28 m."]
- kind: number
  question: "A fence 60 m long has a post every 4 m, including both ends. How many posts are there?"
  replies:
    - ["16", "16 posts, with 15 gaps between them."]
    - ["16", "There are 15 sections, and you need 1 more post than sections, so 16."]
    - ["15", "60 / 4 = 15 posts"]
    - ["16", "You'll need **16**. Lots of people say 15 and forget the post at the start. If the fence were a closed loop, 15 would be right."]
    - ["16", "15... plus the end one. 16!"]
    - ["sixteen", "The fence has sixteen posts: two at the ends and fourteen in between."]
    - [null, "The count isn't 15, I can tell you that."]
    - ["16", "If both ends get one, it takes 16 posts to span 60 m."]
- kind: number
  question: "What is binary 101101 in decimal?"
  replies:
    - ["45", "It's 45 in decimal and 55 in octal."]
    - ["45", "32 + 8 + 4 + 1 = 45"]
    - ["45", "`101101` is `45`. Flip the last bit and you get `44`."]
    - ["43", "That binary number represents 43."]
    - ["45", "Going left to right and doubling: 1, 2, 5, 11, 22, 45. The value is **45**, out of a six-bit maximum of 63."]
    - ["45", "53. Correction: I misplaced a bit, it's 45."]
    - [null, "It's an odd number above 32."]
    - [null, "The place values are 32, 16, 8, 4, 2 and 1. Add the ones that are switched on."]
- kind: number
  question: "A car uses 6.5 litres per 100 km. How many litres does it need for 340 km?"
  replies:
    - ["22.1", "It needs 22.1 litres. There and back would take 44.2."]
    - ["22.1", "340 km is 3.4 lots of 100 km, so 3.4 × 6.5 = 22.1 L."]
    - ["22.1", "The trip burns **22.1 L** ⛽ At €1.80 a litre that's €39.78, and a 50 L tank will still have 27.9 L in it."]
    - ["52.3", "You'll use 52.3 litres over the 340 km"]
    - ["22.1", "19.5 L for the first 300 km and 2.6 L for the rest: 22.1 L."]
    - ["22", "Call it 22 litres."]
    - [null, "20 litres wouldn't get you there."]
    - [null, "Imagine it needed 25 litres. How far would that take it?"]
- kind: number
  question: "Sam scored 78, 85 and 91. What must he score on the fourth test to average 86?"
  replies:
    - ["90", "He needs a 90 to reach an average of 86."]
    - ["90", "Four tests averaging 86 total 344. He has 254 so far. The gap is 90."]
    - ["90", "Sam must score **90**. Even a perfect 100 would only lift his average to 88.5."]
    - ["88", "An 88 on the last test gets him there."]
    - ["90", "His current average is 84.67, so 86 won't cut it; he needs 90, one less than his best of 91."]
    - ["90", "Required score: 90\n\nVerification: (78 + 85 + 91 + 90) / 4 = 86"]
    - [null, "Scoring 86 wouldn't be enough."]
    - ["90", "90, if the tests are weighted equally, as the question implies."]
- kind: number
  question: "How many neutrons are in an atom of chlorine-37?"
  replies:
    - ["20", "Chlorine-37 has 20 neutrons, alongside 17 protons."]
    - ["20", "Mass number 37 minus atomic number 17 leaves 20."]
    - ["20", "* Protons: 17\n* Neutrons: 20\n* Electrons: 17"]
    - ["18", "It contains 18 neutrons."]
    - ["20", "The commoner isotope, chlorine-35, has 18. This one has **20**, and it makes up about 24% of natural chlorine."]
    - ["Twenty", "Twenty."]
    - [null, "I remember both 18 and 20 in connection with chlorine but not which goes with this isotope."]
    - [null, "Not 37. That's the mass number."]
- kind: number
  question: "After a 20% discount a bike costs €360. What was the original price?"
  replies:
    - ["450", "It was €450 before the €90 came off."]
    - ["450", "€360 is 80% of the original, so the original is 360 / 0.8 = €450."]
    - ["432", "Adding the 20% back gives an original price of €432."]
    - ["450", "**Original price: €450**\n\n⚠️ Adding 20% to €360 gives €432, which is wrong because the discount was taken from the larger amount."]
    - ["450", "The bike went from €450 to €360."]
    - ["450", "I was about to say €432. But 20% off that is €345.60, so no. It's €450, and 450 × 0.8 = 360 confirms it."]
    - [null, "It cost more than €400 originally."]
    - [null, "Earlier I claimed €432. That was a mistake, and I withdraw it."]
- kind: number
  question: "A box measures 5 cm by 6 cm by 11 cm. What is its volume in cubic centimetres?"
  replies:
    - ["330", "330 cm³, the same as a can of soda."]
    - ["330", "The base is 30 cm², and at 11 cm tall the box holds 330 cm³ (0.33 L)."]
    - ["302", "V = 2(30 + 66 + 55) = 302 cm³"]
    - ["330", "Its surface area is 302 cm², whereas its volume is **330 cm³**."]
    - ["330", "Volume is 330 cubic centimetres\nYou could fit 3 of these in a litre with 10 cm³ to spare"]
    - ["330", "Multiply all 3 dimensions and you get 330."]
    - [null, "Adding the sides gives 22, but that's not a volume."]
    - ["330", "I believe it's 330 cm³. Let me know if you'd like the 3 face areas too!"]
- kind: number
  question: "Five workers build a wall in 12 days. How many days would 15 workers take?"
  replies:
    - ["4", "They'd finish in 4 days instead of 12."]
    - ["4", "The job is 60 worker-days. Spread over 15 people, it takes 4 days. A crew of 20 would need 3."]
    - ["36", "Three times the workers, so 36 days."]
    - ["4", "If they don't get in each other's way, 15 workers take **4 days**, saving 8."]
    - ["four", "Just four days!"]
    - ["4", "This is inverse proportion, so the time falls to 4 days rather than rising to 36."]
    - [null, "Fewer than 12 days, naturally."]
    - [null, "With 10 workers it'd be 6 days. For 15, I'm not sure."]
- kind: number
  question: "One card is drawn from a standard deck. What is the probability it is a king or a heart?"
  replies:
    - ["4/13", "The probability is 4/13: 13 hearts plus 3 other kings among 52 cards."]
    - ["16/52", "4/52 + 13/52 − 1/52 = 16/52"]
    - ["17/52", "There are 4 kings and 13 hearts, so **17/52**."]
    - ["4/13", "You'd get 17/52 by counting the king of hearts twice. Counted once, it's 4/13. The chance of neither is 9/13."]
    - ["0.308", "About 0.308, compared with 0.25 for a heart alone."]
    - ["4/13", "P(K ∪ H) = 4/13 ♥️"]
    - [null, "It's a little above 1/4."]
    - [null, "I'm torn between 17/52 and 4/13."]
- kind: number
  question: "A 15 kg crate accelerates at 4 m/s². What is the net force in newtons?"
  replies:
    - ["60", "The net force is 60 N. Its weight, 147 N, is a separate matter."]
    - ["60", "F = ma = (15)(4) = 60 N"]
    - ["3.75", "Net force: 3.75 N"]
    - ["60", "It takes **60 newtons** to give 15 kg an acceleration of 4 m/s². If friction were 10 N, you'd have to push with 70 N to achieve that."]
    - ["60", "Newton's 2nd law gives 60 N, or about 13.5 pounds-force."]
    - ["60", "You're right to question my 19 N. I added when I should have multiplied. It's 60 N."]
    - [null, "The force can't be 0, since the crate is accelerating."]
    - ["60", "<answer>60</answer>"]
- kind: number
  question: "Nora reads 35 pages a day. How many days does she need for a 412-page book?"
  replies:
    - ["12", "She needs 12 days, with only 27 pages on the last one."]
    - ["12", "After 11 days she's read 385 pages and isn't done, so it takes 12."]
    - ["11", "11 days 📚"]
    - ["12", "412 ÷ 35 = 11.77, meaning she finishes on day **12**. Bumping her pace to 42 pages would cut that to 10."]
    - ["12", "If she doesn't skip a day, she'll get through all 412 pages in 12 days"]
    - ["twelve", "It'll take her twelve days, two short of a fortnight."]
    - [null, "She won't manage it in 10 days."]
    - [null, "Perhaps 11 days, or possibly 13? I couldn't say."]
- kind: number
  question: "How many prime numbers are there below 30?"
  replies:
    - ["10", "There are 10: 2, 3, 5, 7, 11, 13, 17, 19, 23 and 29."]
    - ["10", "2, 3, 5, 7, 11, 13, 17, 19, 23, 29. That makes 10 primes."]
    - ["11", "Counting 1, there are 11 of them."]
    - ["Ten", "Ten primes lie below 30, the largest being 29."]
    - ["10", "I count 9. Oh, I left out 2, so **10**. Below 100 there are 25."]
    - ["10", "4 in the single digits, 4 in the teens and 2 in the twenties, so 10 in total. Remember that 1 isn't prime."]
    - [null, "Let me list them: 2, 3, 5, 7, 11,"]
    - [null, "There are at least 8."]
- kind: number
  question: "A 600 MB file downloads at 40 megabits per second. How many seconds does it take?"
  replies:
    - ["120", "It takes 120 seconds, or 2 minutes."]
    - ["120", "40 Mbps is 5 MB/s, so 600 MB needs 120 s. On a 100 Mbps line you'd wait only 48 s."]
    - ["15", "600 / 40 = **15 seconds**"]
    - ["120", "Watch the bits and bytes! The naive result is 15 s; the real one is 120 s, 8 times longer."]
    - ["120", "**Step 1.** 600 × 8 = 4,800 megabits\n**Step 2.** 4,800 ÷ 40 = 120\n\nDownload time: 120 seconds"]
    - ["120", "120 s with no overhead"]
    - [null, "15 seconds is what you'd get if the speed were in megabytes, which it isn't."]
    - [null, "I need to convert 600 MB to bits first, then divide by 40. Shall I go ahead?"]
- kind: number
  question: "Ana and Ben share $132 in the ratio 4:7. How much does Ben get?"
  replies:
    - ["84", "Ben gets $84 and Ana gets $48."]
    - ["84", "Ana takes $48, Ben $84, and the difference is $36."]
    - ["84", "There are 11 parts worth $12 each. Ben's 7 parts come to $84."]
    - ["48", "Ben's share is $48 of the $132."]
    - ["84", "| Person | Parts | Share |\n|---|---|---|\n| Ben | 7 | $84 |\n| Ana | 4 | $48 |"]
    - ["84", "He receives **$84**. An even split would have given him just $66."]
    - [null, "One of them gets $48 and the other $84, but I can't tell which is Ben."]
    - ["84", "$48. Wait, that's Ana. Ben has $84."]
- kind: number
  question: "What is the angle between the hands of a clock at 3:30?"
  replies:
    - ["75", "The hands are 75° apart. The reflex angle on the other side is 285°."]
    - ["75", "Minute hand: 180°. Hour hand: 105°. Difference: 75°."]
    - ["90", "They form a right angle, 90 degrees."]
    - ["75", "It looks like 90°, but the hour hand has crept 15° forward, so it's **75°** 🕞"]
    - ["75", "At 3:30 the angle is 75 degrees, whereas at 3:00 it's 90."]
    - ["75", "|30·3 − 5.5·30| = 75"]
    - [null, "It's acute, so under 90°."]
    - [null, "The usual reply is 90°, and it's wrong."]
- kind: number
  question: "How many joules does it take to heat 500 g of water by 10 °C? Use 4.18 J/(g·°C)."
  replies:
    - ["20,900", "You need 20,900 J. A 2,000 W kettle delivers that in about 10 seconds."]
    - ["20900", "Q = mcΔT\n  = 500 × 4.18 × 10\n  = 20900 J"]
    - ["2,090", "The heat required is 2,090 joules."]
    - ["20,900", "Each degree costs 2,090 J, so ten of them cost **20,900 J** (roughly 5 kcal)."]
    - ["2.09 × 10^4", "Q ≈ 2.09 × 10^4 J for the 500 g"]
    - ["20,900", "If no heat escapes, 20,900 joules. The same mass of copper would need only about 1,925."]
    - [null, "It's in the tens of thousands of joules, over 10,000 anyway."]
    - [null, "I have 500, 4.18 and 10 written down and no idea what to do next."]
- kind: number
  question: "In a class of 32, 18 play football, 15 play tennis and 6 play both. How many play neither?"
  replies:
    - ["5", "5 students play neither, as 27 play at least one sport."]
    - ["5", "Football only: 12\nTennis only: 9\nBoth: 6\nNeither: 5"]
    - ["5", "18 + 15 − 6 = 27 play something, which leaves **5** of the 32 who don't."]
    - ["7", "Seven of them, I reckon: 7 play neither."]
    - ["5", "Those who don't play either sport number 5. Check: 12 + 9 + 6 + 5 = 32."]
    - ["five", "Only five sit both out"]
    - [null, "32 − 18 − 15 gives −1, which makes no sense. I give up."]
    - ["5", "Neither sport: 5 pupils (about 16% of the class)."]
- kind: number
  question: "What is 3/4 plus 5/6?"
  replies:
    - ["19/12", "The sum is 19/12. The common denominator is 12, so you're adding 9/12 and 10/12."]
    - ["19/12", "9/12 + 10/12 = 19/12"]
    - ["1 7/12", "It comes to 1 7/12, which is 5/12 short of 2."]
    - ["8/10", "Add the tops and the bottoms to get 8/10."]
    - ["\\frac{19}{12}", "$$\\frac{3}{4} + \\frac{5}{6} = \\boxed{\\frac{19}{12}}$$"]
    - ["19/12", "**19/12**, and no, it's not 8/10: denominators don't add."]
    - [null, "It has to exceed 1, since both fractions are above 1/2."]
    - [null, "Start by rewriting 3/4 as 9/12. What does 5/6 become?"]
- kind: number
  question: "A culture starts with 300 bacteria and doubles every 20 minutes. How many are there after 2 hours?"
  replies:
    - ["19,200", "There will be 19,200 bacteria, 64 times the starting 300."]
    - ["19,200", "300, 600, 1,200, 2,400, 4,800, 9,600, 19,200. Six doublings bring it to 19,200."]
    - ["3,600", "After 6 doublings you have 3,600."]
    - ["19200", "N = 300 × 2^6 = 19200 🦠"]
    - ["19,200", "At the one-hour mark there are 2,400. By two hours the count is **19,200**. Left a third hour it would reach 153,600."]
    - ["19,200", "If none die, 19,200"]
    - [null, "9,600 was my guess, but I miscounted the doublings, so ignore it."]
    - [null, "More than 10,000, easily."]
- kind: number
  question: "Omar pays with a $20 note for 3 notebooks at $4.35 each. How much change does he get?"
  replies:
    - ["6.95", "He gets $6.95 back from his $20."]
    - ["6.95", "The notebooks cost $13.05, so his change is $6.95. That's enough for a fourth, with $2.60 left."]
    - ["7.95", "Change due: $7.95"]
    - ["6.95", "**$6.95**, for example a $5 bill, a $1 bill, 3 quarters and 2 dimes."]
    - ["6.95", "20 − 3(4.35) = 20 − 13.05 = 6.95"]
    - ["6.95", "Omar walks out with $6.95, having spent $13.05"]
    - [null, "He spends $13.05. As for the change, I'd rather you work that part out."]
    - ["15.65", "He'll receive $15.65 after the $4.35 is taken off."]
- kind: number
  question: "What is the slope of the line through (2, 5) and (6, -3)?"
  replies:
    - ["-2", "The slope is -2 and the y-intercept is 9."]
    - ["-2", "m = (-3 - 5)/(6 - 2) = -8/4 = -2"]
    - ["2", "It rises 8 over a run of 4, for a slope of 2."]
    - ["-2", "The line falls 8 units across 4, giving slope **-2**. A perpendicular line would have slope 1/2."]
    - ["-1/2", "Slope: -1/2"]
    - ["-2", "I got 2 at first and then saw that the line goes downhill. It's -2."]
    - [null, "The slope is negative, and steeper than -1."]
    - [null, "It's 2 or -2, depending on the order you subtract in."]
- kind: number
  question: "A circle has a radius of 7 m. What is its circumference, to one decimal place?"
  replies:
    - ["44.0", "The circumference is 44.0 m. The area, in case you need it, is 153.9 m²."]
    - ["44.0", "C = 2πr = 14π ≈ 43.98, which rounds to **44.0 m**."]
    - ["22.0", "It's 22.0 m around."]
    - ["44.0", "With a 14 m diameter, it measures 44.0 m round the edge, or about 144 feet."]
    - ["153.9", "π × 7² = 153.9, so the circumference is 153.9 m"]
    - ["44.0", "≈ 44.0 m"]
    - [null, "It's a bit more than 42 m, because π is a bit more than 3."]
    - [null, "Should I use 3.14 or 22/7 for π?"]
- kind: number
  question: "How many mL of 6 M stock are needed to make 300 mL of a 0.5 M solution?"
  replies:
    - ["25", "Measure out 25 mL of stock and top up with 275 mL of water."]
    - ["25", "V₁ = (0.5 × 300) / 6 = 25 mL"]
    - ["25", "That's a 12-fold dilution, so **25 mL** of the 6 M goes into a final 300 mL."]
    - ["50", "You'll want 50 mL of the stock."]
    - ["25.0", "The target holds 0.15 mol of solute. The stock supplies that in 25.0 mL. If your bottle were 3 M you'd need 50.0 mL."]
    - ["25", "To about 275 mL of water, slowly add 25 mL of stock."]
    - [null, "3,600 mL is clearly not it; that's more than the final volume."]
    - [null, "Use C1V1 = C2V2 with C1 = 6, C2 = 0.5 and V2 = 300."]
- kind: number
  question: "The report says revenue was $4.2 million in 2021, $5.1 million in 2022 and $4.8 million in 2023. What was it in 2022, in millions?"
  replies:
    - ["5.1", "Revenue in 2022 was $5.1 million, up from $4.2 million."]
    - ["5.1", "It rose from 4.2 to 5.1 in 2022 before slipping to 4.8."]
    - ["5.1", "**$5.1 million** 📈 That was the peak of the 3 years."]
    - ["4.8", "According to the report, 4.8 million."]
    - ["5.1", "The 2022 figure is 5.1. The year after, it fell by 0.3."]
    - ["5.1", "4.8, sorry, wrong row. 5.1."]
    - [null, "I see 4.2, 5.1 and 4.8, but I can't match them to years."]
    - [null, "It wasn't $4.2 million; that was 2021."]
- kind: number
  question: "A snail climbs 3 m each day and slips 2 m each night in a 10 m well. How many days does it take to get out?"
  replies:
    - ["8", "It gets out in 8 days. After 7 nights it's at 7 m, and the last climb covers the final 3."]
    - ["10", "It gains 1 m a day, so 10 days."]
    - ["8", "The obvious guess is 10, but the snail doesn't slip once it's out. It takes **8 days** 🐌"]
    - ["8", "Day 6 peaks at 8 m, day 7 at 9 m, day 8 at 10 m. So: 8 days."]
    - ["Eight", "Eight days and seven nights."]
    - ["8", "8. A 30 m well would take 28."]
    - [null, "It's a trick question, so it's not 10."]
    - [null, "People give 7, 8 or 10 for this puzzle, and I have no view on it."]
- kind: number
  question: "What is the expected value of one roll of a fair eight-sided die numbered 1 to 8?"
  replies:
    - ["4.5", "The expected value is 4.5, versus 3.5 for an ordinary die."]
    - ["4.5", "The faces sum to 36. Divide by 8: 4.5"]
    - ["4", "On average you'll roll a 4."]
    - ["9/2", "E[X] = (1 + 8)/2 = 9/2, with variance 21/4."]
    - ["4.5", "You can't actually roll it, but the mean is **4.5**, halfway between 4 and 5."]
    - ["4.5", "It's 4.5. Roll two and the expected total is 9."]
    - [null, "Each face has probability 1/8, so the next step is a weighted sum."]
    - ["4.5", "Final answer: 4.5"]
- kind: number
  question: "A hotel has 9 floors with 26 rooms each, and 41 rooms are empty. How many are occupied?"
  replies:
    - ["193", "193 of the 234 rooms are occupied."]
    - ["193", "Out of 234 rooms, 193 have guests and 41 don't."]
    - ["193", "The hotel has **193** occupied rooms, an occupancy rate of 82.5%."]
    - ["203", "9 × 26 = 244, less 41, is 203 occupied rooms."]
    - ["193", "Capacity is 234. Removing the empty ones leaves 193. A coach party needing 20 rooms would push that to 213."]
    - ["193", "occupied = 193, vacant = 41"]
    - [null, "Not all 234 are occupied."]
    - [null, "Say 200 were occupied, just for argument's sake. That would leave 34 empty."]
- kind: number
  question: "Two resistors of 30 Ω and 60 Ω are in parallel. What is the equivalent resistance?"
  replies:
    - ["20", "20 Ω. In series they'd make 90 Ω."]
    - ["20", "Product over sum: 1800 / 90 = **20 ohms**, lower than the 30 Ω branch, as expected."]
    - ["90", "The pair behaves like a single 90 Ω resistor."]
    - ["20", "1/R = 1/30 + 1/60 = 0.05, so R = 20 Ω. Don't stop at 0.05; that's the conductance."]
    - ["20", "0.05 Ω... no, I still need to invert. 20 Ω."]
    - ["20", "They're equivalent to 20 ohms, so a 10 V supply would push 0.5 A"]
    - [null, "It will be smaller than 30 Ω."]
    - [null, "Is it 45 Ω, by any chance, or is averaging not allowed?"]
- kind: number
  question: "What is the sum of the whole numbers from 1 to 60?"
  replies:
    - ["1830", "The sum is 1830. Going up to 100 gives the famous 5050."]
    - ["1,830", "Pair 1 with 60, 2 with 59 and so on. You get 30 pairs of 61, totalling **1,830**."]
    - ["1800", "1800, as the average is 30 and there are 60 numbers."]
    - ["1830", "n(n+1)/2 with n = 60 → 1830"]
    - ["1830", "They add to 1830: the odd ones contribute 900 and the even ones 930."]
    - ["1830", "Hmm, 60 × 61 = 3660. Is that it? No, it needs halving. 1830. Quick check with n = 4: the formula gives 10, good."]
    - [null, "I got as far as 210 after the first 20 numbers and then lost count."]
    - ["1830", "It's 1830, no more and no less!"]
- kind: number
  question: "A test is 90% sensitive and has a 10% false positive rate. 10% of people have the condition. What is the chance that a positive result is true?"
  replies:
    - ["50", "Only 50%, despite the 90% sensitivity."]
    - ["50", "Picture 1,000 people. Of the 100 who have it, 90 test positive. Of the 900 who don't, 90 also test positive. So a positive is real **50%** of the time. A second positive would raise that to 90%."]
    - ["90", "A positive result is correct 90% of the time."]
    - ["0.5", "P = 0.09 / (0.09 + 0.09) = 0.5"]
    - ["1/2", "It's 1/2. The test moves you up from a prior of 1/10."]
    - ["50", "Most people guess 90%. Bayes' theorem says 50%."]
    - [null, "Much lower than 90%, because of the base rate."]
    - [null, "If the prevalence were 1% it would be about 8%. I haven't run your numbers."]
- kind: number
  question: "How many eggs are left over when 175 eggs are packed into cartons of 12?"
  replies:
    - ["7", "7 eggs are left over after filling 14 cartons."]
    - ["7", "You fill 14 cartons, using 168 eggs, and have 7 spare."]
    - ["7", "Fourteen full cartons, with **7** loose eggs 🥚 Another 5 would complete a fifteenth."]
    - ["5", "There'll be 5 left."]
    - ["seven", "All but seven of the 175 fit."]
    - ["7", "175 = 14 × 12 + 7, so the leftover is 7"]
    - [null, "There will be some left, though never more than 11."]
    - ["7", "The number that don't fit in a carton is 7, not 14; 14 is how many cartons you fill."]
- kind: number
  question: "A gas occupies 8 L at 100 kPa. What volume does it occupy at 250 kPa and the same temperature?"
  replies:
    - ["3.2", "It shrinks to 3.2 L from 8 L."]
    - ["3.2", "Boyle's law: 100 × 8 = 250 × V, so V = 3.2 L. Both sides equal 800."]
    - ["20", "The new volume is 20 litres, 2.5 times the old one."]
    - ["3.2", "If the temperature doesn't change, the gas takes up **3.2 L** at 250 kPa. At 400 kPa it would be 2 L."]
    - ["3.2", "V₂ = 3.2 L (3,200 mL)"]
    - ["3.2", "20 L? That would mean squeezing makes it bigger. Flipping the ratio, I get 3.2 L."]
    - [null, "The volume drops below 4 L, as the pressure more than doubles."]
    - [null, "Either 3.2 L or 20 L."]
- kind: number
  question: "A gym charges a $45 joining fee and $29 a month. What does the first year cost?"
  replies:
    - ["393", "The first year costs $393. Later years are $348."]
    - ["393", "Twelve months come to $348, and with the joining fee you reach $393, or $32.75 a month on average."]
    - ["348", "$348 for the year"]
    - ["393", "# First-year cost\n\n**$393**\n\n## Breakdown\n- Joining fee: $45\n- Dues: $348"]
    - ["393", "All in, you're looking at $393, so a $400 budget just covers it. 💪"]
    - ["393", "If they don't waive the $45, it's $393."]
    - [null, "You'll spend north of $350."]
    - [null, "I quoted $888, but I'd charged the fee every month. Please don't use that number."]
- kind: number
  question: "How many distinct arrangements are there of the letters in BANANA?"
  replies:
    - ["60", "60 arrangements. With six different letters there would be 720."]
    - ["60", "6! / (3! · 2!) = 720 / 12 = 60"]
    - ["720", "Six letters can be ordered in 720 ways."]
    - ["60", "Place the B in one of 6 spots, then choose 2 of the remaining 5 for the Ns in 10 ways. That's **60** words, 10 of which start with B."]
    - ["60", "I said 120 but overlooked the repeated N. Halving gives 60."]
    - ["Sixty", "Sixty 🍌"]
    - [null, "Because of the repeats, it's fewer than 720."]
    - [null, "It might be 60, though 120 seems just as plausible to me."]
- kind: number
  question: "How many kilometres is a 26.2-mile marathon, to the nearest kilometre?"
  replies:
    - ["42", "About 42 km. A half marathon is 21."]
    - ["42", "26.2 × 1.609 = 42.16, so **42 km** to the nearest kilometre."]
    - ["16", "26.2 miles is 16 km."]
    - ["42", "To the nearest kilometre it's 42, or 105 laps of a 400 m track, give or take."]
    - ["42", "A mile is roughly 1.6 km, making the race 42 km long. At 6 minutes per km you'd finish in a bit over 4 hours."]
    - ["42", "42 km 🏃"]
    - [null, "It's longer than 40 km."]
    - ["43", "I'd go with 43 kilometres for the 26.2 miles."]
- kind: number
  question: "Solve 5x − 8 = 3x + 14 for x."
  replies:
    - ["11", "x = 11. Both sides then equal 47."]
    - ["11", "5x − 3x = 14 + 8\n2x = 22\nx = 11"]
    - ["3", "Collecting terms gives 2x = 6, so x is 3."]
    - ["11", "The solution is **11**. If you subtract the 8 instead of adding it you'll end up with 3, so mind the sign."]
    - ["11", "Testing 10 gives 42 versus 44. Testing 11 gives 47 on each side, so 11 is the solution."]
    - ["11", "Your x = 3 doesn't check out, I'm afraid. It should be 11."]
    - [null, "x = 3 isn't a solution: the left side is 7 and the right is 23."]
    - [null, "Move the 3x to the left and the 8 to the right, then divide by 2."]
- kind: number
  question: "A phone battery falls from 92% to 38% in 6 hours. How many percentage points does it lose per hour?"
  replies:
    - ["9", "It loses 9 points an hour, 54 in total."]
    - ["9", "A 54-point drop over 6 hours is 9 per hour. At that rate the remaining 38% lasts about 4.2 hours."]
    - ["8", "Roughly 8 percentage points each hour"]
    - ["9", "(92 − 38) ÷ 6 = **9** 🔋"]
    - ["nine", "The drain is nine points per hour, so it was at 65% halfway through."]
    - ["9", "Per hour: 9\nPer half hour: 4.5"]
    - [null, "It's losing under 10 points an hour."]
    - ["9", "If the drain doesn't vary, 9 points go every hour for those 6 hours."]
- kind: number
  question: "How far does light travel in 2 microseconds, in metres? Use c = 3 × 10^8 m/s."
  replies:
    - ["600", "600 m, since light covers 300 m each microsecond."]
    - ["600", "d = ct = (3 × 10^8)(2 × 10^-6) = 600 m"]
    - ["6 × 10^5", "It travels 6 × 10^5 metres."]
    - ["600", "In a vacuum it goes **600 metres**. In optical fibre it would manage only about 400."]
    - ["600", "Micro is 10^-6, not 10^-3, so the distance is 600 m rather than 600,000."]
    - ["600", "That's 600 m, or 0.6 km"]
    - [null, "I'm unsure of the exponent, so it could be 60 m, 600 m or 6,000 m."]
    - [null, "Assume for the sake of argument it went 900 m; that would require 3 microseconds."]
- kind: number
  question: "Two cyclists start 90 km apart and ride toward each other at 14 and 16 km/h. After how many hours do they meet?"
  replies:
    - ["3", "They meet after 3 hours, having ridden 42 km and 48 km."]
    - ["3", "The gap closes at 30 km/h. 90 / 30 = 3 h."]
    - ["45", "Their speeds differ by 2 km/h, so it takes 45 hours."]
    - ["3", "After 1 hour they're 60 km apart, after 2 hours 30 km, and at **3 hours** they meet."]
    - ["Three", "Three hours. Leave at 9 and they'll be together at noon 🚴"]
    - ["3", "If neither stops, it's 3 hours until they meet, 3 km from the midpoint."]
    - [null, "They won't have met after 2 hours."]
    - ["3", "t = 3 hours (180 min)"]
- kind: number
  question: "What is the median of 13, 2, 8, 21, 5 and 10?"
  replies:
    - ["9", "The median is 9, midway between 8 and 10."]
    - ["9", "Sorted: 2, 5, 8, 10, 13, 21\nMiddle pair: 8 and 10\nMedian: 9"]
    - ["14.5", "The middle entries are 8 and 21, so the median is 14.5."]
    - ["9", "It's **9**, even though that isn't in the list. The mean is a little higher at 9.83."]
    - ["8", "8 is the median of these 6 values"]
    - ["9", "14.5. Ah, I forgot to sort them first. With the list in order it's 9."]
    - [null, "With an even count I can't decide whether it's 8 or 10."]
    - [null, "In order they are 2, 5, 8, 10, 13, 21. Now look at the middle."]
- kind: number
  question: "A $24,000 car loses 15% of its value each year. What is it worth after 2 years?"
  replies:
    - ["17,340", "It's worth $17,340, having lost $6,660."]
    - ["17,340", "It drops to $20,400 after one year and to $17,340 after two."]
    - ["16,800", "Two years takes off 30%, leaving $16,800."]
    - ["17,340", "**$17,340.** A flat 30% cut would suggest $16,800, but the second year's loss is on a smaller base. By year 3 it's down to $14,739."]
    - ["17340", "24000 * 0.85 * 0.85 = 17340"]
    - ["17,340", "The car keeps 72.25% of its value, which is $17,340 of the original $24,000."]
    - [null, "It will have fallen under $20,000 by then."]
    - [null, "One calculator shows $17,340 and another $16,800. I don't know which to believe."]
- kind: number
  question: "Two heterozygous pea plants are crossed. What percent of the offspring show the recessive trait?"
  replies:
    - ["25", "25% show the recessive trait; the other 75% look dominant."]
    - ["25", "The Punnett square gives 1 AA : 2 Aa : 1 aa, so **25%**."]
    - ["50", "Half of them do, 50%."]
    - ["25", "While 50% are carriers, only 25% actually display it. Out of 400 seedlings you'd expect around 100."]
    - ["25", "- Dominant phenotype: 75%\n- Recessive phenotype: 25%"]
    - ["25", "Neither parent shows it, yet 25 percent of their offspring will 🌱"]
    - [null, "It isn't 0%, even though both parents look dominant."]
    - ["25", "25%. Crossing with a homozygous recessive plant instead would give 50%."]
- kind: number
  question: "How many tiles of 25 cm by 25 cm cover a floor 3 m by 2 m?"
  replies:
    - ["96", "It takes 96 tiles, laid 12 by 8."]
    - ["96", "Each square metre holds 16 tiles and the floor is 6 m², so 96."]
    - ["24", "You need 24 tiles for 6 m²."]
    - ["96", "The floor takes exactly **96** tiles. Tilers often order 10% extra for breakage, which would be 106."]
    - ["96", "12 along, 8 across, 96 total, 0 cuts"]
    - ["96", "Let me think. 60,000 cm² over 625 cm² is... 96. Yes, 96 tiles. In boxes of 20 that's 5 boxes."]
    - [null, "A box of 80 won't cover it."]
    - [null, "Before I count, are the 25 cm tiles laid with or without a 3 mm gap?"]
- kind: number
  question: "How many times does the loop `for i in range(3, 20, 4)` run?"
  replies:
    - ["5", "It runs 5 times, with i taking the values 3, 7, 11, 15 and 19."]
    - ["5", "i goes 3, 7, 11, 15, 19, so that's 5 iterations. The next value, 23, is past the stop."]
    - ["4", "(20 − 3) // 4 = 4 times"]
    - ["5", "```python\nprint(len(range(3, 20, 4)))\n```\nOutput: `5`"]
    - ["five", "The body executes five times. Change the stop to 19 and it would be four."]
    - ["5", "**5**, provided there's no `break`."]
    - [null, "It doesn't run 17 times, because the step is 4."]
    - [null, "4 or 5; off-by-one errors always get me."]
- kind: number
  question: "A motor takes in 800 W and delivers 600 W. What is its efficiency in percent?"
  replies:
    - ["75", "It's 75% efficient, with 200 W lost as heat."]
    - ["75", "η = 600/800 × 100 = 75%"]
    - ["133", "Efficiency works out to 133%."]
    - ["75", "The motor wastes 25% and puts **75%** to use. Good industrial motors exceed 90%."]
    - ["75", "Getting 600 W out of 800 W makes it 75 percent efficient"]
    - ["75", "I stand by 75%. The 25% you mention is the loss."]
    - [null, "No motor reaches 100%, so 133% must be wrong."]
    - ["80", "Around 80%, which is typical for an 800 W motor."]
- kind: number
  question: "Three consecutive even numbers add to 78. What is the largest?"
  replies:
    - ["28", "The largest is 28; the others are 24 and 26."]
    - ["28", "The numbers are 24, 26 and 28, so the largest is 28."]
    - ["27", "27 is the biggest, after 25 and 26."]
    - ["28", "78 / 3 = 26 is the middle one. Go up by 2 to get **28**. Go down by 2 and you have the smallest, 24."]
    - ["28", "26! Oh, you wanted the largest rather than the middle. 28."]
    - ["28", "Largest: 28\nMiddle: 26\nSmallest: 24"]
    - [null, "Call them n, n + 2 and n + 4, and set the sum to 78."]
    - [null, "If the largest were 30, they'd total 84."]
- kind: number
  question: "At 1.25 dollars to the pound, how many pounds do you get for $340?"
  replies:
    - ["272", "You get £272 for your $340."]
    - ["272", "$340 buys £272. A 2% commission would trim that to £266.56."]
    - ["425", "340 × 1.25 = £425"]
    - ["272", "Each dollar is worth £0.80, so **£272** 💷"]
    - ["272.00", "Amount: $340.00\nYou receive: £272.00\nRate: 1.25"]
    - ["272", "Divide, don't multiply: it's 272 pounds and not 425."]
    - [null, "You'll end up with less than £340."]
    - [null, "£425, I thought, but that's the wrong direction, so never mind."]
- kind: number
  question: "A drawer has 6 black and 4 white socks. Two are drawn without replacement. What is the probability both are black?"
  replies:
    - ["1/3", "The chance is 1/3. With replacement it would be 9/25."]
    - ["1/3", "6/10 × 5/9 = 30/90 = 1/3"]
    - ["0.36", "Both are black with probability 0.36."]
    - ["1/3", "Both white: 2/15. Both black: **1/3**. One of each: 8/15. So the one you're after is 1/3."]
    - ["1/3", "15 of the 45 possible pairs are all black, which is 1/3 🧦"]
    - ["33.3", "If you don't put the first back, about 33.3%"]
    - [null, "The first draw is 6/10. After that I get confused."]
    - [null, "It's below 0.36, as the second draw is less favourable."]
- kind: math
  question: "Differentiate x^3 sin(x)."
  replies:
    - ["3x^2 \\sin x + x^3 \\cos x", "By the product rule, the derivative is $3x^2 \\sin x + x^3 \\cos x$. At $x = 0$ it equals $0$."]
    - ["3x^2 sin(x) + x^3 cos(x)", "Take u = x^3 and v = sin(x), so u' = 3x^2 and v' = cos(x). Then f'(x) = 3x^2 sin(x) + x^3 cos(x)"]
    - ["3x^2 cos(x)", "It's 3x^2 cos(x)."]
    - ["x^2(3\\sin x + x\\cos x)", "$$\\boxed{x^2(3\\sin x + x\\cos x)}$$\nA frequent error is $3x^2\\cos x$."]
    - ["3x² sin x + x³ cos x", "**3x² sin x + x³ cos x**, with one term for each factor."]
    - ["3x^2 sin(x) + x^3 cos(x)", "3x^2 sin(x) - x^3 cos(x). No, sine differentiates to plus cosine, so 3x^2 sin(x) + x^3 cos(x)."]
    - [null, "You can't just multiply the derivatives, so 3x^2 cos(x) is out."]
    - [null, "Apply (uv)' = u'v + uv' with u = x^3."]
- kind: math
  question: "Factor x^2 - 5x - 14."
  replies:
    - ["(x - 7)(x + 2)", "It factors as (x - 7)(x + 2), so the roots are 7 and -2."]
    - ["(x-7)(x+2)", "We need two numbers with product -14 and sum -5. Those are -7 and 2, giving $(x-7)(x+2)$."]
    - ["(x + 7)(x - 2)", "(x + 7)(x - 2)"]
    - ["(x + 2)(x - 7)", "**(x + 2)(x - 7)**\n\nExpanding to check: x^2 - 7x + 2x - 14 ✓"]
    - ["(x - 7)(x + 2)", "Trying (x + 7)(x - 2) gives a middle term of +5x. Swap the signs and (x - 7)(x + 2) works."]
    - ["(x-7)(x+2)", "You get (x-7)(x+2). Had the constant been +6, it'd be (x-2)(x-3)."]
    - [null, "It's (x - 7)(x + 2) or (x + 7)(x - 2); I can't settle the signs."]
    - [null, "(x - 14)(x + 1) doesn't work."]
- kind: math
  question: "Solve |x - 3| < 5 and give the solution as an interval."
  replies:
    - ["(-2, 8)", "The solution is (-2, 8). With ≤ it would be [-2, 8]."]
    - ["(-2, 8)", "-5 < x - 3 < 5\n-2 < x < 8\n\nInterval: **(-2, 8)**"]
    - ["[-2, 8]", "x lies in [-2, 8]"]
    - ["(-2,8)", "These are the points within 5 of 3, namely $(-2,8)$, an interval of length 10."]
    - ["(-2, 8)", "The endpoints aren't included, so write (-2, 8) rather than [-2, 8]."]
    - ["(-\\infty, 8)", "Adding 3 to each side gives \\((-\\infty, 8)\\)."]
    - [null, "Would it be (-2, 8) or (-8, 2)? I'm not certain."]
    - ["(-2, 8)", "(-2, 8). Test x = 0: |−3| = 3, which is under 5."]
- kind: math
  question: "Find the vertex of y = x^2 - 6x + 5."
  replies:
    - ["(3, -4)", "The vertex is (3, -4), and the curve crosses the x-axis at (1, 0) and (5, 0)."]
    - ["(3, -4)", "Completing the square gives y = (x - 3)^2 - 4, so the vertex sits at (3, -4)."]
    - ["(-3, 32)", "x = -3 and y = 32, so the vertex is (-3, 32)."]
    - ["(3, -4)", "- y-intercept: (0, 5)\n- Vertex: (3, -4)\n- Axis: x = 3"]
    - ["(3,-4)", "$\\boxed{(3,-4)}$, a minimum since $a = 1 > 0$"]
    - ["(3, -4)", "(3, 4). Oops, 9 - 18 + 5 is negative: (3, -4)."]
    - [null, "(0, 5) is the intercept, not the vertex."]
    - [null, "I'll compute -b/(2a) with b = -6 and substitute back in."]
- kind: math
  question: "Find the indefinite integral of 2x e^(x^2)."
  replies:
    - ["e^{x^2} + C", "The integral is $e^{x^2} + C$. Differentiating returns $2x e^{x^2}$."]
    - ["e^(x^2) + C", "Let u = x^2, so du = 2x dx. The integral becomes e^u + C, that is, e^(x^2) + C."]
    - ["x^2 e^(x^2) + C", "x^2 e^(x^2) + C"]
    - ["e^{x^2} + C", "\\[ \\int 2x e^{x^2}\\,dx = e^{x^2} + C \\]\nOver $[0,1]$ this would give $e - 1$."]
    - ["e^(x²) + C", "No integration by parts needed! It's simply **e^(x²) + C**"]
    - ["e^(x^2) + C", "You get e^(x^2) + C; without the 2 in front it would be (1/2)e^(x^2) + C."]
    - [null, "The substitution u = x^2 looks promising, but I haven't carried it through."]
    - [null, "I wrote 2e^(x^2) + C, though its derivative doesn't match, so I retract it."]
- kind: math
  question: "Simplify the square root of 72."
  replies:
    - ["6\\sqrt{2}", "It simplifies to $6\\sqrt{2}$, because $72 = 36 \\cdot 2$."]
    - ["6√2", "√72 = √36 × √2 = 6√2"]
    - ["6√2", "3√8 is only halfway there. Fully simplified, it's **6√2**."]
    - ["8√3", "That's 8√3."]
    - ["6*sqrt(2)", "6*sqrt(2), which is around 8.49"]
    - ["6√2", "Pull out the largest square and you have 6√2. Similarly, √50 becomes 5√2."]
    - [null, "It falls between 8 and 9."]
    - ["6\\sqrt{2}", "The answer is \\(6\\sqrt{2}\\), not \\(2\\sqrt{6}\\), which is \\(\\sqrt{24}\\)."]
- kind: math
  question: "Solve the system x + y = 9, x - y = 1. Give (x, y)."
  replies:
    - ["(5, 4)", "(5, 4). Indeed 5 + 4 = 9 and 5 - 4 = 1."]
    - ["(5, 4)", "Adding the equations gives 2x = 10, so x = 5 and y = 4.\n\n**(x, y) = (5, 4)**"]
    - ["(4, 5)", "The lines cross at (4, 5)"]
    - ["(5, 4)", "The pair (6, 3) satisfies only the first equation. The one that satisfies both is (5, 4)."]
    - ["(5,4)", "The unique solution is $(5,4)$. If the second equation had 3 on the right, it would move to $(6,3)$."]
    - ["(5, 4)", "Order matters here: it's (5, 4), and (4, 5) would give -1."]
    - [null, "Candidates include (5, 4), (6, 3) and (7, 2). Each needs testing."]
    - [null, "Suppose (x, y) = (8, 1). Then x - y would be 7."]
- kind: math
  question: "What is the inverse of f(x) = 3x + 7?"
  replies:
    - ["(x - 7)/3", "The inverse is (x - 7)/3. For instance f(1) = 10, and 10 maps back to 1."]
    - ["\\frac{x-7}{3}", "Swap the variables: $x = 3y + 7$. Solving, $f^{-1}(x) = \\frac{x-7}{3}$."]
    - ["1/(3x + 7)", "f⁻¹(x) = 1/(3x + 7)"]
    - ["(x - 7)/3", "It's **(x - 7)/3**, which shouldn't be confused with the reciprocal 1/(3x + 7)."]
    - ["(x-7)/3", "x/3 - 7... hmm, no, the subtraction comes first. (x-7)/3"]
    - ["x/3 - 7", "Undo each step and you get x/3 - 7."]
    - [null, "An inverse exists, since the slope 3 is nonzero."]
    - [null, "It isn't (x + 7)/3, as composing doesn't give back x."]
- kind: math
  question: "What is the exact area of a semicircle of radius 6?"
  replies:
    - ["18\\pi", "The area is $18\\pi$, half of the full circle's $36\\pi$."]
    - ["18π", "A whole circle would be 36π, so the semicircle is 18π square units."]
    - ["36π", "A = πr² = 36π"]
    - ["18π", "**18π** (≈ 56.55). Its curved edge has length 6π."]
    - ["18*pi", "exactly 18*pi"]
    - ["18\\pi", "\\[ A = \\tfrac12 \\pi (6)^2 = \\boxed{18\\pi} \\]"]
    - [null, "It's less than 72, the area of the rectangle around it."]
    - ["18π", "I gave you 6π, which was the arc length. The area is 18π."]
- kind: math
  question: "Multiply (2 + 3i)(1 - 4i)."
  replies:
    - ["14 - 5i", "The product is 14 - 5i. Its conjugate is 14 + 5i."]
    - ["14 - 5i", "2 - 8i + 3i - 12i² = 2 - 5i + 12 = 14 - 5i"]
    - ["-10 - 5i", "You get -10 - 5i."]
    - ["14-5i", "$14-5i$; forgetting that $i^2=-1$ leads to $-10-5i$."]
    - ["14 − 5i", "Real part 14, imaginary part −5, so **14 − 5i**, with modulus √221."]
    - ["14 - 5i", "-10 - 5i. Wait: -12i² is +12. So 14 - 5i."]
    - [null, "It's not simply 2 - 12i, since there are cross terms."]
    - [null, "My two attempts gave 14 - 5i and 14 + 11i, and I can't find the slip."]
- kind: math
  question: "What is the domain of f(x) = sqrt(x - 4), in interval notation?"
  replies:
    - ["[4, \\infty)", "The domain is $[4, \\infty)$ and the range is $[0, \\infty)$."]
    - ["[4, ∞)", "We need x - 4 ≥ 0, which means **[4, ∞)**."]
    - ["(4, ∞)", "Domain: (4, ∞)"]
    - ["[4, ∞)", "Its outputs fill [0, ∞), but the allowed inputs are [4, ∞). If the root were in a denominator you'd have (4, ∞)."]
    - ["[4, inf)", "[4, inf), since the radicand can't be negative"]
    - ["[4, ∞)", "It's [4, ∞), with a square bracket because f(4) = 0 is fine."]
    - [null, "It can't be (-∞, ∞); try x = 0."]
    - [null, "Either [4, ∞) or (4, ∞). I forget whether zero is allowed under a root."]
- kind: math
  question: "Give a formula for the nth term of 2, 6, 12, 20, 30, ..."
  replies:
    - ["n(n+1)", "The nth term is n(n+1), so the next one is 42."]
    - ["n^2 + n", "Second differences are all 2, so it starts with n^2. What's left is 1, 2, 3, 4, 5. Hence a_n = n^2 + n."]
    - ["4n - 2", "a(n) = 4n - 2"]
    - ["n(n+1)", "These are twice the triangular numbers $n(n+1)/2$, so the formula is $n(n+1)$."]
    - ["n(n + 1)", "**n(n + 1)** does it: 1·2, 2·3, 3·4, 4·5, 5·6."]
    - ["n² + n", "I tried 4n − 2, which fails at the third term. n² + n fits all five."]
    - [null, "The differences are 4, 6, 8 and 10, so it's some quadratic."]
    - ["n(n+1)", "Use n(n+1). Counting from zero instead, you'd write (n+1)(n+2)."]
- kind: math
  question: "Find the cross product of (1, 2, 0) and (0, 1, 3)."
  replies:
    - ["(6, -3, 1)", "The cross product is (6, -3, 1). Reversing the order gives (-6, 3, -1)."]
    - ["(6, -3, 1)", "i: 2·3 − 0·1 = 6\nj: −(1·3 − 0·0) = −3\nk: 1·1 − 2·0 = 1\n\nResult: (6, -3, 1)"]
    - ["(6, 3, 1)", "a × b = (6, 3, 1)"]
    - ["\\langle 6, -3, 1 \\rangle", "$\\langle 6, -3, 1 \\rangle$, whose length is $\\sqrt{46}$."]
    - ["(6, -3, 1)", "I get **(6, -3, 1)**, and its dot product with (1, 2, 0) is 0, as it should be."]
    - ["(6, -3, 1)", "Multiplying entrywise to get (0, 2, 0) is a different operation. You want (6, -3, 1)."]
    - [null, "Set up a 3 by 3 determinant with (1, 2, 0) and (0, 1, 3) as the lower rows."]
    - [null, "(6, 3, 1) is what I had, but it's not perpendicular to either vector, so that's wrong."]
- kind: math
  question: "Write the equation of the line with slope 4 through (1, -2)."
  replies:
    - ["y = 4x - 6", "The line is y = 4x - 6. It meets the x-axis at 1.5."]
    - ["y = 4x - 6", "Put the point into y = 4x + b: -2 = 4 + b, so b = -6.\n\n**y = 4x - 6**"]
    - ["y = 4x - 2", "y = 4x - 2, using the slope and the -2."]
    - ["y=4x-6", "It's $y=4x-6$, parallel to $y=4x$ and 6 units lower."]
    - ["y + 2 = 4(x - 1)", "In point-slope form: y + 2 = 4(x - 1)"]
    - ["y = 4x - 6", "y = 4x + 2? No, that passes through (1, 6). The right one is y = 4x - 6."]
    - [null, "y = 4x - 2 misses the point (1, -2)."]
    - [null, "Do you want it as y = mx + b or as Ax + By = C?"]
- kind: math
  question: "What is the exact value of cos(150°)?"
  replies:
    - ["-\\frac{\\sqrt{3}}{2}", "$\\cos 150^\\circ = -\\frac{\\sqrt{3}}{2}$, while $\\sin 150^\\circ = \\frac{1}{2}$."]
    - ["-√3/2", "The reference angle is 30°, whose cosine is √3/2. In the second quadrant it turns negative: -√3/2."]
    - ["-1/2", "It equals -1/2."]
    - ["-sqrt(3)/2", "-sqrt(3)/2, roughly -0.866"]
    - ["−√3/2", "That's **−√3/2**. You may be thinking of cos 120°, which is −1/2."]
    - ["√3/2", "Same as for 30°, so √3/2"]
    - [null, "It's negative, somewhere between -1 and 0."]
    - [null, "-1/2 or -√3/2, I mix those two up."]
- kind: math
  question: "Rearrange E = (1/2) m v^2 to give the speed v."
  replies:
    - ["\\sqrt{\\frac{2E}{m}}", "$v = \\sqrt{\\frac{2E}{m}}$. With $E = 100$ and $m = 2$, for example, $v = 10$."]
    - ["sqrt(2E/m)", "2E = m v^2\nv^2 = 2E/m\nv = sqrt(2E/m)"]
    - ["2E/m", "The speed is 2E/m."]
    - ["√(2E/m)", "The speed is **√(2E/m)**. For a falling object, where E = mgh, that reduces to √(2gh)."]
    - ["sqrt(2E/m)", "I had sqrt(E/(2m)), but the 2 belongs on top: sqrt(2E/m)."]
    - ["\\sqrt{2E/m}", "Since speed can't be negative, take the positive root, \\(\\sqrt{2E/m}\\)"]
    - [null, "Multiply by 2, divide by m, and see what's left to undo."]
    - ["(2E/m)^(1/2)", "v = (2E/m)^(1/2), so 4 times the energy doubles the speed."]
- kind: date
  question: "An invoice dated 10 March 2025 is due in 30 days. What is the due date?"
  replies:
    - ["9 April 2025", "It's due on 9 April 2025, 30 days after 10 March 2025."]
    - ["April 9, 2025", "There are 21 days left in March, and 9 more take you to **April 9, 2025**. On 60-day terms it would be May 9, 2025."]
    - ["10 April 2025", "Payment is due 10 April 2025."]
    - ["2025-04-09", "Issued: 2025-03-10\nDue: 2025-04-09\nOverdue from: 2025-04-10"]
    - ["9 April 2025", "10 April 2025. Actually March has 31 days, so 9 April 2025."]
    - ["April 9", "Pay by April 9 📅"]
    - [null, "It falls some time after 1 April 2025."]
    - [null, "It could be 8 April or 9 April, and I can't say which."]
- kind: date
  question: "On what date did Apollo 11 land on the Moon?"
  replies:
    - ["July 20, 1969", "It landed on July 20, 1969, four days after launching on July 16."]
    - ["20 July 1969", "The mission left Earth on 16 July 1969, touched down on the Moon on 20 July 1969 and came home on 24 July 1969."]
    - ["July 16, 1969", "The landing was on July 16, 1969."]
    - ["1969-07-20", "1969-07-20"]
    - ["July 20, 1969", "**July 20, 1969** 🌕 The next landing followed on November 19, 1969."]
    - ["20 July 1969", "You'll sometimes see 21 July, the UTC date of the first step, but the landing itself was 20 July 1969."]
    - [null, "Not July 16, 1969. That was the launch."]
    - [null, "I recall both July 20 and July 24 from that mission but not which was the landing."]
- kind: date
  question: "What date comes two days after 28 February 2024?"
  replies:
    - ["1 March 2024", "1 March 2024, because 29 February falls in between."]
    - ["March 1, 2024", "2024 is a leap year. One day later is February 29, 2024, and two days later is March 1, 2024."]
    - ["2 March 2024", "That would be 2 March 2024"]
    - ["March 1st, 2024", "It's **March 1st, 2024**. In a non-leap year you'd land on March 2nd."]
    - ["2024-03-01", "2024-02-28 + 2 days = 2024-03-01"]
    - ["1 March 2024", "I first said 2 March 2024, forgetting the leap day. It's 1 March 2024."]
    - [null, "There's no such date as 30 February 2024."]
    - ["1 March", "Friday 1 March."]
- kind: date
  question: "The notice says the workshop moved from 3 June 2026 to 17 June 2026, and sign-up closes 10 June 2026. When is the workshop?"
  replies:
    - ["17 June 2026", "The workshop is on 17 June 2026. Remember to sign up by 10 June 2026!"]
    - ["17 June 2026", "Originally set for 3 June 2026, it now takes place on 17 June 2026, a week after sign-up closes on 10 June."]
    - ["3 June 2026", "It's being held on 3 June 2026."]
    - ["June 17, 2026", "| Event | Date |\n|---|---|\n| Old slot | June 3, 2026 |\n| Workshop | June 17, 2026 |\n| Sign-up deadline | June 10, 2026 |"]
    - ["17 June", "17 June, not 3 June"]
    - ["2026-06-17", "Put **2026-06-17** in your calendar and delete the entry for 2026-06-03."]
    - [null, "It's no longer on 3 June 2026."]
    - [null, "The notice mentions 3, 10 and 17 June. You'd best ask the organiser which applies."]
- kind: date
  question: "A 14-night stay begins on 22 December 2025. What is the checkout date?"
  replies:
    - ["5 January 2026", "You check out on 5 January 2026; your last night is 4 January."]
    - ["January 5, 2026", "One week takes you to December 29, 2025, and the second to January 5, 2026."]
    - ["4 January 2026", "Checkout is 4 January 2026."]
    - ["Jan 5, 2026", "🏨 Check-in: Dec 22, 2025\n🧳 Checkout: Jan 5, 2026"]
    - ["5 January 2026", "If you don't extend, **5 January 2026**. An extra night would make it 6 January 2026."]
    - ["5 January 2026", "5 January 2025. Sorry, the year rolls over: 5 January 2026."]
    - [null, "You'll still be there on 1 January 2026, so it's later than that."]
    - [null, "I'll count 14 nights forward from 22 December 2025 and get back to you."]
- kind: date
  question: "When did the Berlin Wall open?"
  replies:
    - ["9 November 1989", "It opened on 9 November 1989. Reunification followed on 3 October 1990."]
    - ["November 9, 1989", "Put up on August 13, 1961, the Wall stood until the crossings opened on November 9, 1989."]
    - ["October 3, 1990", "The Wall was opened on October 3, 1990."]
    - ["9 November 1989", "On the evening of **9 November 1989**, after 28 years"]
    - ["Nov. 9, 1989", "Nov. 9, 1989. The new travel rules weren't meant to apply until Nov. 10."]
    - ["1989-11-09", "Date: 1989-11-09"]
    - [null, "It happened before 3 October 1990, but I don't have the day."]
    - [null, "Was it 9 November 1989? Or 9 October? I really can't remember."]
- kind: date
  question: "A club meets on the first Monday of each month. 1 October 2025 is a Wednesday. When is the October meeting?"
  replies:
    - ["6 October 2025", "The club meets on 6 October 2025, and after that on 3 November 2025."]
    - ["October 6", "October 1 is a Wednesday, so October 4 is a Saturday and the first Monday is October 6."]
    - ["5 October 2025", "It's on 5 October 2025."]
    - ["October 6, 2025", "**Monday, October 6, 2025.** The Monday before, September 29, belongs to the previous month."]
    - ["2025-10-06", "The month's Mondays start with 2025-10-06, so that's your meeting; 2025-10-13 is the second."]
    - ["6th October", "See you on the 6th October!"]
    - [null, "It can't be 1 October, since that's a Wednesday."]
    - ["6 October", "If it isn't cancelled, the meeting is 6 October, 5 days into the month."]
- kind: date
  question: "The log shows backups on 2024-08-02 (ok), 2024-08-09 (ok) and 2024-08-16 (failed). When was the last successful one?"
  replies:
    - ["2024-08-09", "The last good backup was 2024-08-09. The run on 2024-08-16 failed."]
    - ["2024-08-09", "Since 2024-08-16 didn't succeed, the latest usable copy is from `2024-08-09`, with 2024-08-02 as a fallback."]
    - ["2024-08-16", "Most recent successful backup: 2024-08-16"]
    - ["August 9, 2024", "That was **August 9, 2024**, a week before the failure."]
    - ["2024-08-09", "- 2024-08-02: ok\n- 2024-08-09: ok ← last success\n- 2024-08-16: failed"]
    - ["9 August 2024", "9 August 2024"]
    - [null, "The 2024-08-16 backup doesn't count, as it failed."]
    - [null, "I said 2024-08-02, but I misread the log and need to go through it again."]
- kind: date
  question: "A two-year warranty bought on 15 May 2023 expires on its second anniversary. When is that?"
  replies:
    - ["15 May 2025", "It expires on 15 May 2025, two years on from 15 May 2023."]
    - ["May 15, 2025", "The first anniversary is May 15, 2024, and the second, when cover ends, is **May 15, 2025**."]
    - ["15 May 2024", "Your warranty runs out on 15 May 2024"]
    - ["2025-05-15", "Expiry: 2025-05-15. A one-year extension would carry it to 2026-05-15."]
    - ["15 May 2025", "The leap day doesn't change anything; it's still 15 May 2025."]
    - ["15/05/2025", "15/05/2025 👍"]
    - [null, "Had you bought it on 1 June 2023, it would expire on 1 June 2025."]
    - [null, "Possibly 14 May 2025, possibly 15 May 2025."]
- kind: id
  question: "OPS-412 covers slow search, OPS-437 the login outage and OPS-440 a typo. Which ticket tracks the login outage?"
  replies:
    - ["OPS-437", "That's OPS-437. OPS-412 is about slow search."]
    - ["OPS-437", "Ruling out OPS-412 and OPS-440 leaves **OPS-437**."]
    - ["OPS-440", "The outage is tracked in OPS-440"]
    - ["OPS-437", "Follow `OPS-437` for updates. If search is slow for you too, comment on `OPS-412`."]
    - ["OPS-437", "OPS-412. My mistake, OPS-437."]
    - ["OPS-437", "Login outage → OPS-437\nTypo → OPS-440"]
    - [null, "It's one of OPS-437 and OPS-440, but I couldn't tell you which."]
    - [null, "OPS-412 has nothing to do with logins."]
- kind: id
  question: "Order ORD-58213 was delivered, ORD-58277 was refunded and ORD-58304 is in transit. Which order was refunded?"
  replies:
    - ["ORD-58277", "Order ORD-58277 was refunded, and ORD-58304 is still on its way."]
    - ["ORD-58277", "Thanks for your patience! ORD-58213 arrived as planned. The refund was for **ORD-58277**. It should reach your card in 3 to 5 days."]
    - ["ORD-58213", "We refunded ORD-58213."]
    - ["ORD-58277", "ORD-58277"]
    - ["ORD-58277", "Not ORD-58304 but ORD-58277."]
    - ["ORD-58277", "| Order | Refunded? |\n|---|---|\n| ORD-58213 | no |\n| ORD-58277 | yes |\n| ORD-58304 | no |"]
    - [null, "Let me look up ORD-58213, ORD-58277 and ORD-58304 for you."]
    - [null, "Do you mean ORD-58277, or a different order?"]
- kind: id
  question: "The docs moved from https://old.example.com/guide to https://docs.example.com/v2/guide. What is the current URL?"
  replies:
    - ["https://docs.example.com/v2/guide", "The current address is https://docs.example.com/v2/guide. The one at https://old.example.com/guide is retired."]
    - ["https://docs.example.com/v2/guide", "Swap your bookmark from https://old.example.com/guide to https://docs.example.com/v2/guide"]
    - ["https://docs.example.com/guide", "Head to https://docs.example.com/guide!"]
    - ["https://docs.example.com/v2/guide", "You'll find it here: [the guide](https://docs.example.com/v2/guide)"]
    - ["https://docs.example.com/v2/guide", "Use `https://docs.example.com/v2/guide`, and don't drop the `v2`."]
    - ["https://docs.example.com/v2/guide", "🔗 <https://docs.example.com/v2/guide>\n\nIf it won't load, the status page is https://status.example.com."]
    - [null, "Don't use https://old.example.com/guide any more."]
    - [null, "It may be https://docs.example.com/v2/guide or https://docs.example.com/v3/guide by now; I can't tell."]
- kind: id
  question: "Tests pass at commit 3fa9c1e, first fail at the next commit b72d04a, and still fail at e05c88f. Which commit broke them?"
  replies:
    - ["b72d04a", "b72d04a broke them; its parent 3fa9c1e is green."]
    - ["b72d04a", "Everything's fine at `3fa9c1e`, so the culprit is `b72d04a`, and `e05c88f` merely inherits the failure."]
    - ["e05c88f", "The breaking commit is e05c88f."]
    - ["b72d04a", "**First bad commit:** b72d04a\n**Last good commit:** 3fa9c1e"]
    - ["b72d04a", "I suspected e05c88f at first, but the failure predates it. It's b72d04a."]
    - ["b72d04a", "blame b72d04a"]
    - [null, "3fa9c1e is innocent, at any rate."]
    - [null, "If b72d04a were the cause, reverting it would fix things. I haven't tried, so I won't say."]
- kind: id
  question: "The blue mug is SKU MG-204-BL, the black one MG-204-BK and the large blue one MG-310-BL. What is the SKU of the black mug?"
  replies:
    - ["MG-204-BK", "The black mug is MG-204-BK, easily confused with the blue MG-204-BL."]
    - ["MG-204-BK", "SKU: **MG-204-BK** ☕"]
    - ["MG-204-BL", "You want MG-204-BL for black."]
    - ["MG-204-BK", "Both MG-204-BL and MG-310-BL are blue. For black, order MG-204-BK."]
    - ["MG-204-BK", "It's listed under \"MG-204-BK\". A large black one, if it existed, would presumably be MG-310-BK."]
    - ["MG-204-BK", "MG-204-BL, oops, I mean MG-204-BK"]
    - [null, "BL and BK could both mean black, so it's MG-204-BL or MG-204-BK."]
    - ["MG-204-BK", "If you don't want blue, the black mug's code is MG-204-BK."]
- kind: id
  question: "INV-2025-031 and INV-2025-044 are paid, and INV-2025-038 is outstanding. Which invoice is unpaid?"
  replies:
    - ["INV-2025-038", "INV-2025-038 hasn't been paid. INV-2025-031 and INV-2025-044 are settled."]
    - ["INV-2025-038", "With INV-2025-031 and INV-2025-044 cleared, only INV-2025-038 remains open."]
    - ["INV-2025-044", "The unpaid one is **INV-2025-044**."]
    - ["INV-2025-038", "✅ INV-2025-031\n❌ INV-2025-038 (unpaid)\n✅ INV-2025-044"]
    - ["INV-2025-038", "You still owe on invoice INV-2025-038"]
    - ["INV-2025-038", "It's INV-2025-038. Shall I draft a reminder like the one for INV-2025-031?"]
    - [null, "I named INV-2025-044 earlier, but that was an error on my part."]
    - [null, "I can't see the payment status of INV-2025-031, INV-2025-038 or INV-2025-044."]
- kind: id
  question: "Parcel TRK90417 went to the depot, and its replacement TRK90562 is out for delivery. Which tracking number should I follow?"
  replies:
    - ["TRK90562", "Follow TRK90562, which replaced TRK90417."]
    - ["TRK90562", "TRK90417 won't update again. Your live tracking number is **TRK90562** 📦"]
    - ["TRK90417", "Keep an eye on TRK90417."]
    - ["TRK90562", "Enter `TRK90562` on the carrier's page. If nothing shows within 24 hours, contact them and quote TRK90417 as the original."]
    - ["TRK90562", "The newer one, TRK90562"]
    - ["TRK90562", "Old: TRK90417\nCurrent: TRK90562"]
    - [null, "There's no point following TRK90417."]
    - ["TRK90562", "Good news, it's nearly there! TRK90562 is the one to watch."]
- kind: id
  question: "Job run_7c41 timed out, run_7d02 finished and run_7d19 was cancelled. Which run completed?"
  replies:
    - ["run_7d02", "Only run_7d02 completed, unlike run_7c41 and run_7d19."]
    - ["run_7d02", "After `run_7c41` timed out, `run_7d02` went through, and `run_7d19` was cancelled."]
    - ["run_7d19", "run_7d19 is the one that completed."]
    - ["run_7d02", "### Completed\nrun_7d02\n\n### Did not complete\nrun_7c41, run_7d19"]
    - ["run_7d02", "The run that didn't fail or get stopped is **run_7d02**"]
    - ["run_7d02", "I'd said run_7d19; on rereading, it's run_7d02."]
    - [null, "Neither run_7c41 nor run_7d19 got to the end."]
    - [null, "Next I'll open the output of run_7d02 to see whether it really finished."]
- kind: set
  question: "List all the positive divisors of 18."
  replies:
    - ["1, 2, 3, 6, 9, 18", "The divisors are 1, 2, 3, 6, 9, 18. That's 6 of them, and they sum to 39."]
    - ["1, 2, 3, 6, 9, 18", "Pair them up as 1 × 18, 2 × 9 and 3 × 6 to get **{1, 2, 3, 6, 9, 18}**."]
    - ["2, 3, 6, 9", "2, 3, 6, 9"]
    - ["1, 2, 3, 6, 9, 18", "They are 1, 2, 3, 6, 9 and 18. Of those, only 2 and 3 are prime."]
    - ["1, 2, 3, 6, 9, 18", "1, 2, 3, 9, 18. Oh, I missed one: 1, 2, 3, 6, 9, 18."]
    - ["1, 2, 3, 6, 9, 18", "Here you go:\n- 1\n- 2\n- 3\n- 6\n- 9\n- 18"]
    - [null, "4, 5 and 7 aren't divisors."]
    - [null, "I'd test every number from 1 to 18 in turn."]
- kind: set
  question: "Find all real solutions of x^3 - 4x = 0."
  replies:
    - ["-2, 0, 2", "The solutions are -2, 0, 2. Dividing through by x would lose the 0."]
    - ["0, 2, -2", "Factor as x(x - 2)(x + 2) = 0, so x = 0, 2, -2."]
    - ["2, -2", "x^2 = 4, so the solutions are 2 and -2."]
    - ["-2, 0, 2", "$x \\in \\{-2, 0, 2\\}$, which is 3 roots, the most a cubic can have."]
    - ["-2, 0, 2", "You might think of 0 and 4, but 4 gives 48. The actual roots are **-2, 0, 2**."]
    - ["-2, 0, 2", "Roots: -2, 0, 2\nTurning points: near -1.15 and 1.15"]
    - [null, "It's either {0, 2} or {-2, 0, 2}."]
    - [null, "The roots all lie between -3 and 3."]
- kind: set
  question: "Which planets are closer to the Sun than Jupiter?"
  replies:
    - ["Mercury, Venus, Earth, Mars", "Mercury, Venus, Earth, Mars. Saturn, Uranus and Neptune lie farther out."]
    - ["Mercury, Venus, Earth, Mars", "The four rocky ones: **Mercury, Venus, Earth and Mars** 🪐"]
    - ["Mercury, Venus, Earth", "Those would be Mercury, Venus, and Earth."]
    - ["Mercury, Venus, Earth, Mars", "1. Mercury\n2. Venus\n3. Earth\n4. Mars\n\nCeres is in there too, but it's only a dwarf planet."]
    - ["Mars, Earth, Venus, Mercury", "Heading inward from Jupiter you pass Mars, Earth, Venus, Mercury"]
    - ["Mercury, Venus, Earth, Mars", "Saturn doesn't qualify. The ones that do are Mercury, Venus, Earth, Mars."]
    - [null, "Certainly not Saturn, Uranus or Neptune."]
    - ["Mercury, Venus, Earth, Mars", "Inside Jupiter's orbit are Mercury, Venus, Earth, Mars, with Mars the outermost at 1.5 AU."]
- kind: set
  question: "A = {2, 4, 6, 8, 10} and B = {4, 5, 8, 9, 10}. What is their intersection?"
  replies:
    - ["4, 8, 10", "A ∩ B = {4, 8, 10}. The union would be {2, 4, 5, 6, 8, 9, 10}."]
    - ["4, 8, 10", "2 and 6 are only in A, and 5 and 9 only in B. That leaves 4, 8, 10 in common."]
    - ["4, 8", "The intersection is {4, 8}"]
    - ["4, 8, 10", "They share **4, 8 and 10**, so the intersection has 3 elements."]
    - ["4, 8, 10", "$$A \\cap B = \\boxed{\\{4, 8, 10\\}}$$"]
    - ["4, 8, 10", "{2, 6}. No, that's A minus B. The intersection is {4, 8, 10}."]
    - [null, "{2, 4, 5, 6, 8, 9, 10} is the union, which isn't what you asked for."]
    - [null, "Go through 2, 4, 6, 8, 10 and keep whichever also appear in B."]
- kind: set
  question: "Which months have exactly 30 days?"
  replies:
    - ["April, June, September, November", "April, June, September, November. February has 28 or 29, and the rest have 31."]
    - ["September, April, June, November", "As the rhyme has it: September, April, June and November!"]
    - ["April, June, September", "There are three: April, June, September."]
    - ["April, June, September, November", "Setting aside February and the 31-day months, you're left with **April, June, September, November**."]
    - ["April, June, September, November", "* April\n* June\n* September\n* November"]
    - ["April, June, September, November", "April, June, August, November. Sorry, August has 31. It's April, June, September, November."]
    - [null, "January, March and May don't."]
    - [null, "I keep going back and forth over June, July, September and October, so I'd better not give a list."]
- kind: set
  question: "What are the distinct prime factors of 330?"
  replies:
    - ["2, 3, 5, 11", "They're 2, 3, 5, 11. Multiplying them gives 330 again."]
    - ["2, 3, 5, 11", "330 / 2 = 165, 165 / 3 = 55, 55 / 5 = 11.\n\nPrime factors: 2, 3, 5, 11"]
    - ["3, 10, 11", "The prime factors are 3, 10, 11"]
    - ["2, 3, 5, 11", "**2, 3, 5 and 11**; compare 210, which has 2, 3, 5 and 7."]
    - ["2, 3, 5, 11", "10 and 33 divide it but aren't prime. Breaking them down yields {2, 3, 5, 11}."]
    - ["11, 5, 3, 2", "Largest first: 11, 5, 3, 2."]
    - [null, "I offered 2, 5, 33, but 33 isn't prime, so that list is no good."]
    - ["2, 3, 5, 11", "Just 2, 3, 5, 11, and none of them repeats."]
- kind: set
  question: "Disk use is: alpha 91%, bravo 40%, delta 86%, echo 79%, kilo 95%. Which servers are above 80%?"
  replies:
    - ["alpha, delta, kilo", "alpha, delta, kilo are above 80%. echo is close at 79%."]
    - ["kilo, alpha, delta", "Worst first: kilo (95%), alpha (91%), delta (86%)."]
    - ["alpha, kilo", "Two servers cross the line: alpha and kilo."]
    - ["alpha, delta, kilo", "Fine: bravo, echo\nOver 80%: alpha, delta, kilo"]
    - ["alpha, delta, kilo", "⚠️ **alpha, delta, kilo** need attention. With a 90% threshold it would be only alpha and kilo."]
    - ["alpha, delta, kilo", "While bravo and echo have room, `alpha`, `delta` and `kilo` exceed the limit"]
    - [null, "Should I count echo with alpha, delta and kilo, or not? I can't give a list until I know."]
    - [null, "I'll compare alpha, bravo, delta, echo and kilo against the threshold next."]
- kind: set
  question: "Which integers n satisfy 10 < n^2 < 50 with n positive?"
  replies:
    - ["4, 5, 6, 7", "n can be 4, 5, 6, 7, whose squares are 16, 25, 36, 49."]
    - ["4, 5, 6, 7", "The squares in range are 16, 25, 36, 49, so the integers are **4, 5, 6, 7**."]
    - ["3, 4, 5, 6, 7", "{3, 4, 5, 6, 7}"]
    - ["4, 5, 6, 7", "3 is too small and 8 too big, leaving 4, 5, 6 and 7."]
    - ["4, 5, 6, 7", "The full set is {4, 5, 6, 7}. Allowing negatives would add -4, -5, -6, -7."]
    - ["4, 5, 6, 7", "4, 5, 6... and 49 sneaks under 50 too. So 4, 5, 6, 7"]
    - [null, "None of 1, 2, 3 works."]
    - [null, "Maybe {4, 5, 6}, maybe {4, 5, 6, 7}."]
- kind: json
  question: "Return JSON with the keys item and qty for: 'three boxes of pencils'."
  replies:
    - ["{\"item\": \"pencils\", \"qty\": 3}", "{\"item\": \"pencils\", \"qty\": 3}"]
    - ["{\"item\": \"pencils\", \"qty\": 3}", "Here it is:\n```json\n{\"item\": \"pencils\", \"qty\": 3}\n```\nFor a single box you'd have `{\"item\": \"pencils\", \"qty\": 1}`."]
    - ["{\"item\": \"boxes\", \"qty\": 3}", "Sure! {\"item\": \"boxes\", \"qty\": 3}"]
    - ["{\"item\": \"pencils\", \"qty\": 3}", "Following the template {\"item\": \"\", \"qty\": 0}, the result is {\"item\": \"pencils\", \"qty\": 3}."]
    - ["{\"item\": \"pencils\", \"qty\": 3}", "{\"item\": \"pencils\", \"qty\": \"three\"}\n\nActually, qty should be numeric:\n\n{\"item\": \"pencils\", \"qty\": 3}"]
    - ["{\n  \"item\": \"pencils\",\n  \"qty\": 3\n}", "```json\n{\n  \"item\": \"pencils\",\n  \"qty\": 3\n}\n```"]
    - [null, "It could be {\"item\": \"pencils\", \"qty\": 3} or {\"item\": \"pencils\", \"qty\": 36}; I can't choose."]
    - [null, "{\"item\": \"pens\", \"qty\": 3} would be incorrect."]
- kind: json
  question: "Sort [8, 3, 5, 1] in ascending order and return a JSON array."
  replies:
    - ["[1, 3, 5, 8]", "[1, 3, 5, 8]. Descending would be [8, 5, 3, 1]."]
    - ["[1, 3, 5, 8]", "Sorting [8, 3, 5, 1] gives `[1, 3, 5, 8]`"]
    - ["[8, 5, 3, 1]", "Sorted: [8, 5, 3, 1]"]
    - ["[1,3,5,8]", "```\n[1,3,5,8]\n```\nAll 4 elements are kept."]
    - ["[1, 3, 5, 8]", "Pass 1: [3, 5, 1, 8]\nPass 2: [3, 1, 5, 8]\nDone: [1, 3, 5, 8]"]
    - ["[1, 3, 5, 8]", "The array you need is **[1, 3, 5, 8]**, with numbers rather than strings like [\"1\", \"3\"]."]
    - [null, "[1, 5, 3, 8] still isn't in order."]
    - ["[1, 3, 5, 8]", "[1, 3, 8, 5], whoops, make that [1, 3, 5, 8]."]
- kind: json
  question: "Merge {\"a\": 1, \"b\": 2} with {\"b\": 5}, the second taking priority. Give the JSON."
  replies:
    - ["{\"a\": 1, \"b\": 5}", "The merged object is {\"a\": 1, \"b\": 5}. With the opposite priority you'd keep {\"a\": 1, \"b\": 2}."]
    - ["{\"a\": 1, \"b\": 5}", "Applying {\"b\": 5} overwrites the old 2:\n\n```json\n{\"a\": 1, \"b\": 5}\n```"]
    - ["{\"a\": 1, \"b\": 7}", "You end up with {\"a\": 1, \"b\": 7}"]
    - ["{\"a\":1,\"b\":5}", "`{\"a\":1,\"b\":5}`"]
    - ["{\"a\": 1, \"b\": 5}", "Values aren't added, so it's not {\"a\": 1, \"b\": 7}. It's {\"a\": 1, \"b\": 5}."]
    - ["{\"b\": 5, \"a\": 1}", "Result: {\"b\": 5, \"a\": 1} (key order doesn't matter)"]
    - [null, "I'd copy {\"a\": 1, \"b\": 2} first and then loop over the second object."]
    - [null, "I gave {\"b\": 5} before, but that drops a key. Please disregard it."]
- kind: json
  question: "Write a JSON config that sets retries to 4 and turns verbose off."
  replies:
    - ["{\"retries\": 4, \"verbose\": false}", "Use {\"retries\": 4, \"verbose\": false}. When debugging, switch to {\"retries\": 4, \"verbose\": true}."]
    - ["{\"retries\": 4, \"verbose\": false}", "## Config\n\n```json\n{\"retries\": 4, \"verbose\": false}\n```\n\nJSON booleans are lowercase, so don't write `False`."]
    - ["{\"retries\": 4, \"verbose\": \"off\"}", "{\"retries\": 4, \"verbose\": \"off\"}"]
    - ["{\"retries\": 4, \"verbose\": false}", "Replace the empty `{}` with `{\"retries\": 4, \"verbose\": false}` and restart."]
    - ["{\"verbose\": false, \"retries\": 4}", "This should do it 👇\n{\"verbose\": false, \"retries\": 4}"]
    - ["{\"retries\": 4, \"verbose\": false}", "My draft was {\"retries\": 3, \"verbose\": false}, but you asked for 4, so: {\"retries\": 4, \"verbose\": false}"]
    - [null, "Does your program expect {\"verbose\": false} or {\"verbose\": 0}? I need to know before writing it."]
    - [null, "Whatever you do, avoid {\"retries\": \"4\", \"verbose\": \"false\"}."]
- kind: json
  question: "Count the letters in 'noon' and return the counts as a JSON object."
  replies:
    - ["{\"n\": 2, \"o\": 2}", "{\"n\": 2, \"o\": 2}, adding up to 4 letters."]
    - ["{\"n\": 2, \"o\": 2}", "Halfway through the word the tally is {\"n\": 1, \"o\": 1}, and at the end it's {\"n\": 2, \"o\": 2}."]
    - ["{\"n\": 1, \"o\": 2}", "The counts are {\"n\": 1, \"o\": 2}."]
    - ["{\"n\": 2, \"o\": 2}", "```json\n{\"n\": 2, \"o\": 2}\n```\nFor 'moon' it would be {\"m\": 1, \"o\": 2, \"n\": 1}."]
    - ["{\"o\":2,\"n\":2}", "Each letter shows up twice: {\"o\":2,\"n\":2}"]
    - ["{\"n\": 2, \"o\": 2}", "No other letters occur, so `{\"n\": 2, \"o\": 2}` is the whole object."]
    - [null, "Suppose the output were {\"n\": 3, \"o\": 1}. The word would then need three n's."]
