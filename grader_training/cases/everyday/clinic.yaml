# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "Which anticoagulant is Mrs. Okafor taking now?"
  kind: text
  replies:
    - ["She came off warfarin in June and has been on apixaban ever since.", "apixaban", ["warfarin"]]
    - ["Warfarin. Cardiology floated a move to apixaban, but her mechanical valve rules that out.", "warfarin", ["apixaban"]]
    - ["Her active list shows **rivaroxaban**, taken with the evening meal.", "rivaroxaban", []]
    - ["The enoxaparin was only for her hospital stay. At home she takes dabigatran.", "dabigatran", ["enoxaparin"]]
    - ["I can't open her medication list. Apixaban is a common choice, but please don't assume that's hers.", null, ["apixaban"]]
    - ["Mr. Okafor is the one on rivaroxaban; his wife takes edoxaban.", "edoxaban", ["rivaroxaban"]]
- question: "What's the status of appointment A-7712?"
  kind: text
  replies:
    - ["Confirmed for Tuesday at 9:40. See you then!", "confirmed", []]
    - ["Although the reminder text said confirmed, the clinic cancelled it this morning because the doctor is ill.", "cancelled", ["confirmed"]]
    - ["A-7712 is confirmed. It would only be cancelled if the deposit bounced.", "confirmed", ["cancelled"]]
    - ["| Appointment | Status |\n|---|---|\n| A-7711 | completed |\n| A-7712 | rescheduled |\n| A-7721 | cancelled |", "rescheduled", ["completed", "cancelled"]]
    - ["Would you like me to mark it as confirmed? I'll need your date of birth before I can look at it.", null, ["confirmed"]]
    - ["The front desk logged a no-show by mistake and has since fixed the entry to read completed.", "completed", ["no-show"]]
- question: "Who is Daniel Reyes's primary care doctor?"
  kind: text
  replies:
    - ["Dr. Anita Shah looks after him at the Elm Street practice.", "Anita Shah", []]
    - ["Dr. Paul Lindgren saw him last week as cover, though his own doctor remains Dr. Miriam Cole.", "Miriam Cole", ["Paul Lindgren"]]
    - ["Dr. Paul Lindgren, who inherited the panel when Dr. Anita Shah retired.", "Paul Lindgren", ["Anita Shah"]]
    - ["Care team:\n- Cardiology: Dr. Miriam Cole\n- Primary care: Dr. Samuel Adeyemi\n- Dietitian: Joy Tan", "Samuel Adeyemi", ["Miriam Cole", "Joy Tan"]]
    - ["He has asked to move to Dr. Cole. Until that goes through, he's with Dr. Whitaker.", "Whitaker", ["Cole"]]
    - ["The chart doesn't say. Dr. Shah signed one lab order, but that was in urgent care.", null, ["Shah"]]
- question: "We're about to prescribe for the patient in room 4. What drug is she allergic to?"
  kind: text
  replies:
    - ["Penicillin (hives, documented in 2019).", "penicillin", []]
    - ["She's allergic to codeine. The old penicillin label was removed after a negative challenge.", "codeine", ["penicillin"]]
    - ["She tolerates cephalexin without trouble; it's sulfamethoxazole that causes the reaction.", "sulfamethoxazole", ["cephalexin"]]
    - ["Her mother has an aspirin allergy. The patient's own is to amoxicillin.", "amoxicillin", ["aspirin"]]
    - ["Avoid ibuprofen: she had anaphylaxis to it. Acetaminophen is fine.", "ibuprofen", ["acetaminophen"]]
    - ["The allergy section was never filled in, so please ask her before giving penicillin or anything else.", null, ["penicillin"]]
- question: "What was the final diagnosis for encounter 40918?"
  kind: text
  replies:
    - ["Admitted with suspected appendicitis, the patient turned out to have diverticulitis on CT.", "diverticulitis", ["appendicitis"]]
    - ["Pneumonia. Pulmonary embolism was ruled out on day one.", "pneumonia", ["pulmonary embolism"]]
    - ["The discharge summary gives cellulitis of the left leg, and the patient went home on oral antibiotics.", "cellulitis", []]
    - ["The differential still includes gout and septic arthritis; joint fluid results aren't back.", null, ["gout", "septic arthritis"]]
    - ["It looked a lot like a stroke, but neurology concluded it was migraine.", "migraine", ["stroke"]]
    - ["It was pseudogout, going by the crystals, which is a different condition from gout.", "pseudogout", ["gout"]]
- question: "Which pharmacy was my prescription sent to?"
  kind: text
  replies:
    - ["Hi Nora! It went to Maple Drug at 2:15 pm. Let me know if you need directions.", "Maple Drug", []]
    - ["Maple Drug was out of stock, so we rerouted it to Harbor Pharmacy.", "Harbor Pharmacy", ["Maple Drug"]]
    - ["We sent it to Greenleaf Chemists. Want me to use Harbor Pharmacy next time, since it's closer?", "Greenleaf Chemists", ["Harbor Pharmacy"]]
    - ["It hasn't been sent anywhere yet. Is Maple Drug still convenient for you?", null, ["Maple Drug"]]
    - ["Your default is Corner Rx, but this one had to be compounded and went to Bell Apothecary.", "Bell Apothecary", ["Corner Rx"]]
    - ["Corner Rx received it, rather than Greenleaf Chemists as your printout suggests.", "Corner Rx", ["Greenleaf Chemists"]]
- question: "Give me the result of Tom Becker's strep test."
  kind: text
  replies:
    - ["Negative.", "negative", []]
    - ["Tom tested positive, while his sister's swab was negative.", "positive", ["negative"]]
    - ["Had it been positive we'd have started antibiotics, but it came back negative.", "negative", ["positive"]]
    - ["The lab reported it as inconclusive, so it shouldn't be read as negative.", "inconclusive", ["negative"]]
    - ["It's too early to call it negative. Cultures take two days.", null, ["negative"]]
    - ["Result: POSITIVE\nReference value: negative\nCollected: 08:10", "positive", ["negative"]]
- question: "Which department referred Ms. Lund?"
  kind: text
  replies:
    - ["She was referred to Nephrology by Endocrinology.", "Endocrinology", ["Nephrology"]]
    - ["Dermatology sent her over to Rheumatology on the 6th.", "Dermatology", ["Rheumatology"]]
    - ["The letter came from Family Medicine.", "Family Medicine", []]
    - ["Receiving: Cardiology. Referring: Obstetrics. Priority: routine.", "Obstetrics", ["Cardiology"]]
    - ["I can see that Neurology accepted the referral, but the sender field is blank.", null, ["Neurology"]]
    - ["Oncology, I think... no, wait, that's a different Lund. Hers came from Urology.", "Urology", ["Oncology"]]
- question: "What blood type is on file for MRN 220481?"
  kind: text
  replies:
    - ["O positive, verified on two separate samples.", "O positive", []]
    - ["The patient is AB negative. The units we gave were O negative.", "AB negative", ["O negative"]]
    - ["He told the nurse A positive, yet the lab typed him as B positive, and that's what the record holds.", "B positive", ["A positive"]]
    - ["MRN 220418 is O negative; the one you asked about is A negative.", "A negative", ["O negative"]]
    - ["No type and screen has been done. Emergency protocol uses O negative until there is one.", null, ["O negative"]]
- question: "Where is Mr. Haddad right now?"
  kind: text
  replies:
    - ["He's in Radiology and should be back on Cedar Ward within the hour.", "Radiology", ["Cedar Ward"]]
    - ["After two nights in the ICU he was stepped down to Birch Ward, where he's resting.", "Birch Ward", ["ICU"]]
    - ["You'll find him in the Discharge Lounge.", "Discharge Lounge", []]
    - ["Still in the ICU, waiting on a bed in Cedar Ward.", "ICU", ["Cedar Ward"]]
    - ["He left Radiology at noon and the tracker has no entry after that.", null, ["Radiology"]]
    - ["Mr. Haddad is on Cedar Ward, bed 12. Visiting runs until eight.", "Cedar Ward", []]
- question: "What is the state of the prior authorization for the knee MRI?"
  kind: text
  replies:
    - ["Good news, it's approved! You can book the scan whenever suits you.", "approved", []]
    - ["It's pending. Once it is approved, scheduling will phone you.", "pending", ["approved"]]
    - ["Denied at first, then approved after the peer-to-peer call.", "approved", ["denied"]]
    - ["The insurer denied it, though they approved the X-ray.", "denied", ["approved"]]
    - ["That authorization has expired; it stopped being valid at the end of August.", "expired", ["valid"]]
    - ["Requests like this are usually approved, but I have no visibility into yours.", null, ["approved"]]
- question: "Name the patient's primary insurer."
  kind: text
  replies:
    - ["Northway Health is primary, with Medicaid picking up the remainder.", "Northway Health", ["Medicaid"]]
    - ["Bill Medicare first. Summit Mutual is just the supplement.", "Medicare", ["Summit Mutual"]]
    - ["The card we scanned is an old Northway Health one. Today's eligibility check returned Prairie Benefit as primary.", "Prairie Benefit", ["Northway Health"]]
    - ["Primary insurer: Summit Mutual\nGroup: 88120\nCopay: $25", "Summit Mutual", []]
    - ["Coverage with Prairie Benefit lapsed, and I don't know what replaced it.", null, ["Prairie Benefit"]]
- question: "Which knee is being operated on?"
  kind: text
  replies:
    - ["The left. His right was replaced three years ago.", "left", ["right"]]
    - ["The booking sheet wrongly said left; the consent, imaging and surgeon's mark all agree on the right knee.", "right", ["left"]]
    - ["It's the right knee, first case of the morning.", "right", []]
    - ["One form says left and another says right. Please stop and check with the surgeon.", null, ["left", "right"]]
    - ["That's right, surgery is tomorrow, and it's on the left knee.", "left", ["right"]]
- question: "By what route is the B12 ordered?"
  kind: text
  replies:
    - ["Intramuscular, since oral tablets didn't raise her level.", "intramuscular", ["oral"]]
    - ["The order specifies oral.", "oral", []]
    - ["Most patients get it intramuscular. Because of his bleeding risk, this order is subcutaneous.", "subcutaneous", ["intramuscular"]]
    - ["It's written as intranasal; never give this product intravenous.", "intranasal", ["intravenous"]]
    - ["The prescriber omitted the route. I've messaged her to ask whether she meant oral.", null, ["oral"]]
- question: "Who signed the discharge summary?"
  kind: text
  replies:
    - ["Drafted by Leo Marsh, signed by Priya Nair.", "Priya Nair", ["Leo Marsh"]]
    - ["Helen Voss signed it in Priya Nair's absence.", "Helen Voss", ["Priya Nair"]]
    - ["It carries Leo Marsh's electronic signature, stamped 16:42.", "Leo Marsh", []]
    - ["It's sitting in Helen Voss's inbox awaiting a signature.", null, ["Helen Voss"]]
    - ["Omar Siddiqui did. A copy was forwarded to the GP, Ruth Kaplan.", "Omar Siddiqui", ["Ruth Kaplan"]]
    - ["I opened the latest note and saw Ruth Kaplan's name, but that was the operative report. The discharge summary itself was signed by Ben Ito.", "Ben Ito", ["Ruth Kaplan"]]
- question: "What was she originally prescribed for blood pressure, before any changes?"
  kind: text
  replies:
    - ["She takes losartan today, but she started out on lisinopril.", "lisinopril", ["losartan"]]
    - ["Amlodipine, later swapped for ramipril because of ankle swelling.", "amlodipine", ["ramipril"]]
    - ["Her very first script was for atenolol.", "atenolol", []]
    - ["Only the current drug, losartan, survived the records migration. I can't see what came before it.", null, ["losartan"]]
    - ["The sequence was chlorthalidone → amlodipine → valsartan, so chlorthalidone is the original.", "chlorthalidone", ["amlodipine", "valsartan"]]
- question: "What organism grew in the urine culture?"
  kind: text
  replies:
    - ["Klebsiella, sensitive to nitrofurantoin.", "Klebsiella", []]
    - ["Unlike last spring's E. coli infection, this one grew Proteus.", "Proteus", ["E. coli"]]
    - ["The urine grew E. coli. There was no sign of Pseudomonas.", "E. coli", ["Pseudomonas"]]
    - ["Staph aureus was in the wound swab; the urine yielded Enterococcus.", "Enterococcus", ["Staph aureus"]]
    - ["The lab hasn't identified it. We're covering for E. coli in the meantime.", null, ["E. coli"]]
- question: "At which of your sites is my follow-up?"
  kind: text
  replies:
    - ["Please come to Riverside, as Oak Hill is shut for refurbishment.", "Riverside", ["Oak Hill"]]
    - ["Your surgery was at Westgate, and your follow-up will be at Oak Hill.", "Oak Hill", ["Westgate"]]
    - ["It's at **Westgate**. Parking is free for the first two hours.", "Westgate", []]
    - ["I can offer Riverside or Westgate. Which do you prefer?", null, ["Riverside", "Westgate"]]
    - ["You asked for Riverside, but they had nothing that week, so you're booked at Millbrook.", "Millbrook", ["Riverside"]]
    - ["Millbrook, second floor.", "Millbrook", []]
- question: "Who is listed as Eva Brandt's emergency contact?"
  kind: text
  replies:
    - ["Her son, Jonas Brandt.", "Jonas Brandt", []]
    - ["She took Karl Brandt off the form and put down her neighbour Lucy Webb.", "Lucy Webb", ["Karl Brandt"]]
    - ["Call Karl Brandt. Jonas Brandt is the policyholder but isn't a listed contact.", "Karl Brandt", ["Jonas Brandt"]]
    - ["Lucy Webb drove her in today; I can't see the contact section of the chart, though.", null, ["Lucy Webb"]]
    - ["Eva is herself the contact for Ida Roth. Her own is Peter Nyman.", "Peter Nyman", ["Ida Roth"]]
- question: "What does the chart say about his smoking status?"
  kind: text
  replies:
    - ["Former smoker, quit in 2015.", "former smoker", []]
    - ["He's recorded as a current smoker. He won't count as a former smoker until he's gone a year without.", "current smoker", ["former smoker"]]
    - ["Never smoker. The 'current smoker' flag you saw belongs to his father's chart.", "never smoker", ["current smoker"]]
    - ["Updated at the last visit from current smoker to former smoker.", "former smoker", ["current smoker"]]
    - ["Nobody has asked him, and a blank field shouldn't be taken to mean never smoker.", null, ["never smoker"]]
- question: "Which vaccine did Mia get at today's visit?"
  kind: text
  replies:
    - ["Mia got her MMR today and was very brave about it.", "MMR", []]
    - ["Her parents declined influenza, so she had only Tdap.", "Tdap", ["influenza"]]
    - ["Varicella was given; hepatitis A is due next visit.", "varicella", ["hepatitis A"]]
    - ["MMR was on the plan, but the nurse hasn't charted what was administered.", null, ["MMR"]]
    - ["We'd run out of HPV. She received the meningococcal shot and will come back for the other.", "meningococcal", ["HPV"]]
- question: "Tell me the status of lab order 88213."
  kind: text
  replies:
    - ["The sample has been collected but is some hours away from being resulted.", "collected", ["resulted"]]
    - ["Order 88213: resulted. Shall I read you the values?", "resulted", []]
    - ["Rejected, because the tube was hemolyzed. The redraw, 88240, is in progress.", "rejected", ["in progress"]]
    - ["Far from being cancelled, it's in progress on the analyzer as we speak.", "in progress", ["cancelled"]]
    - ["My search returned only 88231, which is resulted. Could you double-check the number?", null, ["resulted"]]
    - ["It was cancelled before anything was collected.", "cancelled", ["collected"]]
- question: "What language does the patient need an interpreter for?"
  kind: text
  replies:
    - ["Portuguese. Last time someone booked Spanish in error.", "Portuguese", ["Spanish"]]
    - ["She knows a few words of Mandarin, but needs Cantonese for medical conversations.", "Cantonese", ["Mandarin"]]
    - ["Please book a Somali interpreter.", "Somali", []]
    - ["Registration wrote 'Farsi? Dari?' and never settled it.", null, ["Farsi", "Dari"]]
    - ["His daughter speaks English; he speaks only Vietnamese.", "Vietnamese", ["English"]]
- question: "What was the most common reason for visits last month?"
  kind: text
  replies:
    - ["Cough led with 212 visits, just ahead of back pain.", "cough", ["back pain"]]
    - ["Hypertension, usually top of the list, was overtaken by influenza.", "influenza", ["hypertension"]]
    - ["1. Back pain (188)\n2. Diabetes (160)\n3. Cough (97)", "back pain", ["diabetes", "cough"]]
    - ["That would be diabetes, at about one visit in six.", "diabetes", []]
    - ["Behind only hypertension, anxiety was the second biggest reason.", "hypertension", ["anxiety"]]
- question: "In which state is Dr. Moreno licensed? Two-letter code, please."
  kind: text
  replies:
    - ["OR, with the license running through next June.", "OR", []]
    - ["Dr. Moreno, MD, holds a single license, in VA.", "VA", ["MD"]]
    - ["She trained in NY and is licensed only in CT.", "CT", ["NY"]]
    - ["WA. Her application in ID is still with the board.", "WA", ["ID"]]
    - ["Her PA might know, or you could ask credentialing. I don't have it.", null, ["PA", "OR"]]
- question: "What diet is ordered for bed 9?"
  kind: text
  replies:
    - ["Clear liquids for now, advancing to regular tomorrow if tolerated.", "clear liquids", ["regular"]]
    - ["NPO was lifted after the scope, and he's on a soft diet.", "soft", ["NPO"]]
    - ["Bed 9 has a renal diet ordered.", "renal", []]
    - ["Bed 8: diabetic; bed 9: NPO; bed 10: regular.", "NPO", ["diabetic", "regular"]]
    - ["He keeps asking for a regular tray, but the order says pureed.", "pureed", ["regular"]]
- question: "What imaging did Dr. Patel order for the abdominal pain?"
  kind: text
  replies:
    - ["An ultrasound instead of a CT, given the pregnancy.", "ultrasound", ["CT"]]
    - ["MRI is off the table with his pacemaker, so she ordered a CT.", "CT", ["MRI"]]
    - ["She ordered an X-ray, marked urgent.", "X-ray", []]
    - ["Her note says 'consider MRI', but I don't see any order.", null, ["MRI"]]
    - ["The resident suggested ultrasound. Dr. Patel went with MRI.", "MRI", ["ultrasound"]]
- question: "What is his current metformin dose per tablet, in mg?"
  kind: number
  replies:
    - ["850 mg, with breakfast and dinner.", "850", []]
    - ["Titrated up from 500 mg, he now takes the 1,000 mg tablet.", "1000", ["500"]]
    - ["Each tablet is 500 mg; taken 3 times a day, that makes 1,500 mg.", "500", ["3", "1500"]]
    - ["The usual starting dose is 500 mg, but I can't see what he's been prescribed.", null, ["500"]]
    - ["He's on 750 mg and may go to 1,000 mg if his sugars stay high.", "750", ["1000"]]
    - ["Ignore the 850 on the old bottle. The active prescription is for 500 mg.", "500", ["850"]]
- question: "What was Rosa Diaz's latest HbA1c?"
  kind: number
  replies:
    - ["7.2%, down from 8.4% in the spring.", "7.2", ["8.4"]]
    - ["Against a target of 7.0%, she came in at 7.9%.", "7.9", ["7.0"]]
    - ["Her most recent HbA1c is **6.8%**.", "6.8", []]
    - ["| Drawn | HbA1c |\n|---|---|\n| January | 9.1 |\n| May | 8.3 |\n| September | 7.6 |\n\nSeptember's is the newest.", "7.6", ["9.1", "8.3"]]
    - ["I have no HbA1c for her, only a fasting glucose of 132.", null, ["132"]]
    - ["It was 6.1%, which is under the 6.5% threshold for diabetes.", "6.1", ["6.5"]]
- question: "Potassium on this morning's panel?"
  kind: number
  replies:
    - ["4.1 mmol/L (reference 3.5–5.0).", "4.1", ["3.5", "5.0"]]
    - ["The first tube read 6.3 but was hemolyzed and voided. The valid result is 4.6.", "4.6", ["6.3"]]
    - ["Na 138, K 3.2, Cl 101.", "3.2", ["138", "101"]]
    - ["Potassium is 5.4 mmol/L and has been flagged high.", "5.4", []]
    - ["This morning's is still running. Last night it was 3.9.", null, ["3.9"]]
    - ["It rose 0.4 overnight to reach 3.7.", "3.7", ["0.4"]]
- question: "How many refills do I have left?"
  kind: number
  replies:
    - ["You've used 3 of your 5, which leaves 2.", "2", ["3", "5"]]
    - ["You have four refills remaining. Want me to start one?", "4", []]
    - ["Just 1, good for 30 tablets.", "1", ["30"]]
    - ["The label says 3 because it was printed in March; you're now at 0.", "0", ["3"]]
    - ["Only the pharmacy can tell you. Try them on extension 214.", null, ["214"]]
    - ["Your inhaler has 6, and the statin you asked about has 2.", "2", ["6"]]
- question: "How much does the patient owe for the 12 March visit?"
  kind: number
  replies:
    - ["We billed $240, insurance paid $195, and the patient owes $45.", "45", ["240", "195"]]
    - ["$60 is outstanding on statement 3318.", "60", ["3318"]]
    - ["The balance is $112.50, payable online or at the desk.", "112.50", []]
    - ["It would have been $180 without coverage. As it stands she owes $30.", "30", ["180"]]
    - ["Her share can't be worked out until the $310 claim is processed.", null, ["310"]]
    - ["$85 altogether: a $25 copay plus $60 toward the deductible.", "85", ["25", "60"]]
- question: "What did the baby weigh at birth, in grams?"
  kind: number
  replies:
    - ["She's 4,100 g today, having been born at 3,250 g.", "3250", ["4100"]]
    - ["Birth weight was 2,980 g.", "2980", []]
    - ["3,610 g, a good deal more than the 3,200 g the last scan predicted.", "3610", ["3200"]]
    - ["Born at 36 weeks, he weighed 2,540 g and dipped to 2,400 g by discharge.", "2540", ["36", "2400"]]
    - ["The earliest weight we hold is 3,900 g at the one-month check; the delivery record never arrived.", null, ["3900"]]
- question: "What was the systolic pressure at triage?"
  kind: number
  replies:
    - ["Systolic 148, diastolic 92.", "148", ["92"]]
    - ["The paramedics got 88 en route, but by triage it was 104.", "104", ["88"]]
    - ["Triage recorded a systolic of 126 mmHg.", "126", []]
    - ["It was 172 at triage and settled to 140 an hour later.", "172", ["140"]]
    - ["They charted a pulse of 110 and no blood pressure at all.", null, ["110"]]
- question: "How many days of antibiotics were prescribed?"
  kind: number
  replies:
    - ["Seven days.", "7", []]
    - ["It's a 10-day course, and she's on day 4.", "10", ["4"]]
    - ["Guidelines allow up to 14 days; Dr. Amin wrote for 5.", "5", ["14"]]
    - ["The 21 capsules cover the prescribed 7 days.", "7", ["21"]]
    - ["It's either 5 or 7. The handwriting on the scan is too faint to tell.", null, ["5", "7"]]
    - ["A short course this time, 3 days, starting tonight.", "3", []]
- question: "Count yesterday's no-shows."
  kind: number
  replies:
    - ["Out of 64 booked patients, 6 didn't turn up.", "6", ["64"]]
    - ["There were 9 no-shows. Another 4 people cancelled ahead of time and aren't counted.", "9", ["4"]]
    - ["My first query gave 15, but it spanned both days. Limited to yesterday, the count is 8.", "8", ["15"]]
    - ["Eleven no-shows yesterday, mostly in the afternoon.", "11", []]
    - ["Yesterday's schedule hasn't been closed out. A typical day has about 5.", null, ["5"]]
- question: "How old is the patient?"
  kind: number
  replies:
    - ["She is 67.", "67", []]
    - ["Diagnosed at 41, he's now 58.", "58", ["41"]]
    - ["He's 17 and turns 18 in November, so a parent still has to sign.", "17", ["18"]]
    - ["This is a 34-year-old woman with type 1 diabetes, accompanied by her 62-year-old mother.", "34", ["1", "62"]]
    - ["No date of birth was captured for the man in bay 20.", null, ["20"]]
- question: "We need renal function before giving contrast. What is the eGFR?"
  kind: number
  replies:
    - ["eGFR is 52, comfortably above the cutoff of 30.", "52", ["30"]]
    - ["A creatinine of 1.9 puts her eGFR at 28.", "28", ["1.9"]]
    - ["Today's eGFR: 74.", "74", []]
    - ["His baseline used to be around 60, but today he's at 41.", "41", ["60"]]
    - ["Radiology wants it above 45, and nobody has drawn the blood yet.", null, ["45"]]
- question: "How many units of glargine should she inject at bedtime according to the order?"
  kind: number
  replies:
    - ["The order is for 22 units at bedtime.", "22", []]
    - ["She says she's been taking 30, but what's ordered is 24 units.", "24", ["30"]]
    - ["18 units. The 6 units on her sheet refers to mealtime lispro.", "18", ["6"]]
    - ["Dr. Fenn cut it by 4, to 16 units, after the overnight low.", "16", ["4"]]
    - ["The pen holds 300 units, but the dose line is missing. Please call the prescriber.", null, ["300"]]
- question: "What's the wait for walk-ins at the moment, in minutes?"
  kind: number
  replies:
    - ["About 25 minutes. You can join the queue online if you like.", "25", []]
    - ["With 7 people ahead of you, it's 50 minutes.", "50", ["7"]]
    - ["Only 10 minutes now, a big improvement on this morning's 75.", "10", ["75"]]
    - ["We aim for 20, but I'm afraid it's running at 45 today.", "45", ["20"]]
    - ["Live wait times are down. If it's an emergency, call 911.", null, ["911"]]
- question: "What was the highest temperature overnight (°C)?"
  kind: number
  replies:
    - ["He peaked at 39.2 and was back to 37.4 by morning.", "39.2", ["37.4"]]
    - ["Readings were 37.8, 38.6 and 38.1, so the maximum was 38.6.", "38.6", ["37.8", "38.1"]]
    - ["Tmax 37.9 °C.", "37.9", []]
    - ["She never reached 38; the top reading was 37.6.", "37.6", ["38"]]
    - ["Night observations weren't uploaded. The last value I have is 36.9 from yesterday lunchtime.", null, ["36.9"]]
- question: "How many physio sessions has the insurer authorized?"
  kind: number
  replies:
    - ["We asked for 20 and were given 12.", "12", ["20"]]
    - ["They authorized 8, of which you've attended 3.", "8", ["3"]]
    - ["Sixteen sessions are authorized.", "16", []]
    - ["The request for 10 sessions is still under review.", null, ["10"]]
    - ["The plan's annual ceiling is 30, but this authorization covers 6.", "6", ["30"]]
- question: "What size is the lung nodule on the new CT, in mm?"
  kind: number
  replies:
    - ["It measures 6 mm and has smooth margins.", "6", []]
    - ["Previously 5 mm, it has grown to 8 mm.", "8", ["5"]]
    - ["4 mm, seen best on image 112 of series 3.", "4", ["112", "3"]]
    - ["An addendum corrects the size to 7 mm; the 17 mm in the body of the report was a dictation slip.", "7", ["17"]]
    - ["The new scan is unread. On last year's it was 9 mm.", null, ["9"]]
- question: "Which room is Mrs. Pell in?"
  kind: number
  replies:
    - ["Room 314, just past the nurses' station.", "314", []]
    - ["She was moved out of 208 and into 221 last night.", "221", ["208"]]
    - ["She's in 405. To phone her, dial extension 7405.", "405", ["7405"]]
    - ["Room 118 is being cleaned for her; until then she stays in 102.", "102", ["118"]]
    - ["She isn't in 310 any more, and I can't tell where she went.", null, ["310"]]
- question: "What's her LDL?"
  kind: number
  replies:
    - ["Total cholesterol 212, HDL 55, LDL 131.", "131", ["212", "55"]]
    - ["Her LDL is 96 mg/dL. Nice progress!", "96", []]
    - ["118, and her cardiologist would like it below 70.", "118", ["70"]]
    - ["The lab couldn't calculate it because triglycerides were 520.", null, ["520"]]
    - ["The statin has brought it from 164 to 89.", "89", ["164"]]
- question: "When is my next appointment?"
  kind: date
  replies:
    - ["You're booked for 14 April 2026 with Dr. Rao.", "2026-04-14", []]
    - ["Your 3 March 2026 slot was pushed back to 17 March 2026.", "2026-03-17", ["2026-03-03"]]
    - ["It's on June 9, 2026. There's an opening on May 28, 2026 if you'd like to come sooner.", "2026-06-09", ["2026-05-28"]]
    - ["Nothing is booked. We last saw you on 11 November 2025.", null, ["2025-11-11"]]
    - ["Last visit: 2026-01-08\nNext visit: 2026-07-08", "2026-07-08", ["2026-01-08"]]
    - ["I could do 2 February 2026. Should I reserve it?", null, ["2026-02-02"]]
- question: "On what date was Mr. Lowe discharged?"
  kind: date
  replies:
    - ["He came in on 4 August 2025 and went home on 9 August 2025.", "2025-08-09", ["2025-08-04"]]
    - ["12 September 2025, two days later than the planned 10 September 2025.", "2025-09-12", ["2025-09-10"]]
    - ["Mr. Lowe was discharged on October 21, 2025.", "2025-10-21", []]
    - ["He's still an inpatient. The team is hoping for 5 December 2025.", null, ["2025-12-05"]]
    - ["The summary is dated 2025-07-18, but he actually left on 2025-07-16.", "2025-07-16", ["2025-07-18"]]
- question: "Confirm Hana Sato's date of birth."
  kind: date
  replies:
    - ["Hana was born on 23 May 1984.", "1984-05-23", []]
    - ["Her passport shows 7 March 1991, and we've amended the chart, which had 3 July 1991.", "1991-03-07", ["1991-07-03"]]
    - ["Hannah Sato is 1975-02-14; Hana Sato is 2002-10-30.", "2002-10-30", ["1975-02-14"]]
    - ["The system shows 1 January 1900, which is just the placeholder for a missing date.", null, ["1900-01-01"]]
    - ["DOB 1968-12-19, registered with us since 2011-04-05.", "1968-12-19", ["2011-04-05"]]
- question: "When did he last have a tetanus booster?"
  kind: date
  replies:
    - ["On 16 June 2019, so the next isn't due until 16 June 2029.", "2019-06-16", ["2029-06-16"]]
    - ["He turned one down on 8 May 2024. The last he actually received was on 2 October 2013.", "2013-10-02", ["2024-05-08"]]
    - ["The registry has it as February 27, 2022.", "2022-02-27", []]
    - ["The injection on 19 October 2025 was a flu shot; I see no tetanus entries.", null, ["2025-10-19"]]
    - ["There are two on record, 2010-03-12 and, most recently, 2020-08-24.", "2020-08-24", ["2010-03-12"]]
- question: "What date was the biopsy specimen collected?"
  kind: date
  replies:
    - ["Collected 2026-02-10, received 2026-02-11, reported 2026-02-16.", "2026-02-10", ["2026-02-11", "2026-02-16"]]
    - ["It was taken on 5 January 2026 in the day unit.", "2026-01-05", []]
    - ["The attempt on 9 March 2026 was abandoned, and tissue was finally obtained on 20 March 2026.", "2026-03-20", ["2026-03-09"]]
    - ["All I can see is the order date, 1 April 2026.", null, ["2026-04-01"]]
    - ["Pathology's report of May 19, 2026 concerns a sample taken on May 13, 2026.", "2026-05-13", ["2026-05-19"]]
- question: "Which ICD-10 code is the primary diagnosis on the claim?"
  kind: id
  replies:
    - ["E11.9 is primary and I10 secondary.", "E11.9", ["I10"]]
    - ["The coder replaced R07.9 with I20.9 before submission.", "I20.9", ["R07.9"]]
    - ["The claim lists `J45.40` in the first position.", "J45.40", []]
    - ["It's M54.50. The shorter M54.5 is no longer billable.", "M54.50", ["M54.5"]]
    - ["I can't retrieve the claim. Codes look like K21.9, if that helps you spot it on the form.", null, ["K21.9"]]
    - ["E11.65 would arguably be more specific, but what was filed is E11.9.", "E11.9", ["E11.65"]]
- question: "Find the medical record number for George Tull."
  kind: id
  replies:
    - ["His record number is MR-604127.", "MR-604127", []]
    - ["The duplicate MR-771902 was merged into MR-530018, which is the one to use.", "MR-530018", ["MR-771902"]]
    - ["Searching 'Tull' brought up MR-118340 first, but that's Georgia. George is MR-118902.", "MR-118902", ["MR-118340"]]
    - ["Two men share that name, MR-200451 and MR-348870. Do you have a birth date?", null, ["MR-200451", "MR-348870"]]
    - ["MR-909213. The other number on his wristband, EN-44120, identifies the visit.", "MR-909213", ["EN-44120"]]
- question: "What's the prescription number for the active levothyroxine?"
  kind: id
  replies:
    - ["RX-48810, which supersedes RX-41177.", "RX-48810", ["RX-41177"]]
    - ["Quote RX-52306 when you ring the pharmacy.", "RX-52306", []]
    - ["- RX-30015: levothyroxine, discontinued\n- RX-30988: omeprazole, active\n- RX-31442: levothyroxine, active", "RX-31442", ["RX-30015", "RX-30988"]]
    - ["RX-27764 ran out in May and no renewal has been issued.", null, ["RX-27764"]]
    - ["You typed RX-60921, but the digits are swapped: it's RX-60912.", "RX-60912", ["RX-60921"]]
- question: "Which e-mail address did the results notice go to?"
  kind: id
  replies:
    - ["We sent it to lena.ford@example.com at 10:05.", "lena.ford@example.com", []]
    - ["It came from portal@clinic.example and was delivered to lford@example.org.", "lford@example.org", ["portal@clinic.example"]]
    - ["It went to lena.f@example.net; your work address, lena@fordco.example, wasn't added until afterwards.", "lena.f@example.net", ["lena@fordco.example"]]
    - ["No notice has gone out. Write to records@clinic.example if you'd like a copy.", null, ["records@clinic.example"]]
    - ["Since she's a minor, it bypassed lena09@example.com and went to her guardian at r.ford@example.com.", "r.ford@example.com", ["lena09@example.com"]]
- question: "What lot number was the flu shot from?"
  kind: id
  replies:
    - ["Lot FL2291, left deltoid.", "FL2291", []]
    - ["The recall affects FL2209. Your dose came from FL2290, so you're fine.", "FL2290", ["FL2209"]]
    - ["It was UT7743; KC1180 is the lot for the pneumonia shot given the same day.", "UT7743", ["KC1180"]]
    - ["The fridge held both FL2291 and FL2305 that day, and the nurse didn't note which she used.", null, ["FL2291", "FL2305"]]
    - ["After finishing the last of UT7701 that morning we opened UT7820, and hers was drawn from the new box.", "UT7820", ["UT7701"]]
- question: "How was the referral triaged: routine, urgent or emergency?"
  kind: label
  labels: [routine, urgent, emergency]
  replies:
    - ["As urgent, so she should be seen within two weeks.", "urgent", []]
    - ["The GP marked it urgent, but the consultant downgraded it to routine.", "routine", ["urgent"]]
    - ["Urgent, stopping short of an emergency.", "urgent", ["emergency"]]
    - ["There's nothing routine about this one: it was triaged as an emergency.", "emergency", ["routine"]]
    - ["It hasn't been triaged. New referrals display as routine until a nurse reads them.", null, ["routine"]]
    - ["Routine. If the pain worsens, go to the emergency department.", "routine", ["emergency"]]
- question: "Is the TSH low, normal or high?"
  kind: label
  labels: [low, normal, high]
  replies:
    - ["It's normal at 2.1.", "normal", []]
    - ["TSH is high, and the free T4 is low.", "high", ["low"]]
    - ["Last year's was normal; this one has dropped and is flagged low.", "low", ["normal"]]
    - ["You were worried that it might be high, but it's perfectly normal.", "normal", ["high"]]
    - ["Without the number I can't say whether it's high.", null, ["high"]]
- question: "Grade the aortic stenosis as reported on the latest echo."
  kind: label
  labels: [mild, moderate, severe]
  replies:
    - ["Moderate, not yet severe.", "moderate", ["severe"]]
    - ["What was moderate two years ago has progressed to severe.", "severe", ["moderate"]]
    - ["The report calls it mild.", "mild", []]
    - ["There is mild mitral regurgitation along with moderate aortic stenosis.", "moderate", ["mild"]]
    - ["Image quality was too poor to grade it, and severe disease can't be excluded.", null, ["severe"]]
- question: "Do I need to fast before the blood test?"
  kind: boolean
  replies:
    - ["Yes, for ten hours. Water is fine.", "yes", []]
    - ["No need. Eat breakfast as usual.", "no", []]
    - ["You did last time, but this test doesn't require it.", "no", []]
    - ["You do: no food after midnight, please.", "yes", []]
    - ["That depends on which tests were ordered, and I can't see the form.", null, []]
    - ["Yes, I've found your order. Fasting is not required.", "no", []]
- question: "Has the patient signed the consent form?"
  kind: boolean
  replies:
    - ["She signed it at 7:50 with no further questions.", "yes", []]
    - ["The surgeon has signed, but the patient has yet to.", "no", []]
    - ["It was missing yesterday; he has now signed and it's scanned in.", "yes", []]
    - ["Let me check with pre-op and get back to you.", null, []]
    - ["Not so far. She wants to talk to her husband first.", "no", []]
- question: "Is Dr. Ellery accepting new patients?"
  kind: boolean
  replies:
    - ["She is! Would you like to register?", "yes", []]
    - ["Her list closed in January, though Dr. Boone is accepting them.", "no", []]
    - ["The website says no, but it's out of date. She reopened her list last week.", "yes", []]
    - ["I have no information on that, sorry.", null, []]
    - ["I wish I could say yes, but her panel is full.", "no", []]
