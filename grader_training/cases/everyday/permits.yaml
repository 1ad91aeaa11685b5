# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What is the status of permit application 4182?"
  kind: text
  replies:
    - ["Permit application 4182 was under review until Tuesday and is now approved.", "approved", ["under review"]]
    - ["Application 4182 is under review and will be approved once the fire marshal signs it.", "under review", ["approved"]]
    - ["The status of permit application 4182 is withdrawn.", "withdrawn", []]
    - ["I searched the approved applications for 4182 and found nothing.", null, ["approved"]]
    - ["Application 4128 is approved, while application 4182 is denied.", "denied", ["approved"]]
    - ["Permit application 4182 is incomplete. Would you like me to mark it as withdrawn?", "incomplete", ["withdrawn"]]
- question: "Who inspected the wiring at 18 Alder Street?"
  kind: text
  replies:
    - ["The wiring at 18 Alder Street was inspected by Nora Feld at the request of Sam Ortiz.", "Nora Feld", ["Sam Ortiz"]]
    - ["Nora Feld was scheduled to inspect the wiring, but Ian Brandt carried out the inspection.", "Ian Brandt", ["Nora Feld"]]
    - ["Sam Ortiz inspected the wiring at 18 Alder Street on 4 June.", "Sam Ortiz", []]
    - ["At 18 Alder Street, Ian Brandt inspected the plumbing and Leah Kwan inspected the wiring.", "Leah Kwan", ["Ian Brandt"]]
    - ["The report does not name the inspector. Leah Kwan in the records office may be able to tell you.", null, ["Leah Kwan"]]
    - ["The inspector was **Ian Brandt**. I can send you the report if you need it.", "Ian Brandt", []]
- question: "Has anything happened with fine 7731? Give me its payment status."
  kind: text
  replies:
    - ["Fine 7731 has not been paid and is now overdue.", "overdue", ["paid"]]
    - ["Fine 7731 is partially paid, with $60 still to be collected.", "partially paid", ["paid"]]
    - ["Fine 7731 is paid. It had been overdue for eleven days before the check arrived.", "paid", ["overdue"]]
    - ["Fine 7731 was waived on 9 April.", "waived", []]
    - ["I cannot confirm that fine 7731 is paid because the cashier system is offline.", null, ["paid"]]
    - ["- Fine 7729: paid\n- Fine 7730: waived\n- Fine 7731: disputed", "disputed", ["paid", "waived"]]
- question: "In which state is the contractor on permit 2290 licensed?"
  kind: text
  replies:
    - ["The contractor on permit 2290 is licensed in OR, although its office is in WA.", "OR", ["WA"]]
    - ["The contractor gave up its IN license last year and is now licensed in OH.", "OH", ["IN"]]
    - ["The contractor on permit 2290 is licensed in ME.", "ME", []]
    - ["OK, I opened permit 2290. The contractor is licensed in TX.", "TX", ["OK"]]
    - ["I checked the PA registry for the contractor on permit 2290 and got no match.", null, ["PA"]]
    - ["The license state is ID. An application for a UT license has not been decided.", "ID", ["UT"]]
- question: "Which department currently has application 6604?"
  kind: text
  replies:
    - ["Application 6604 was transferred from Zoning to Public Works on Monday.", "Public Works", ["Zoning"]]
    - ["Application 6604 was sent to Zoning from Fire Prevention this morning.", "Zoning", ["Fire Prevention"]]
    - ["Engineering currently has application 6604. It goes to Public Works next.", "Engineering", ["Public Works"]]
    - ["Application 6604 is currently with Environmental Health.", "Environmental Health", []]
    - ["First I checked the Zoning queue, which did not contain 6604. Then I found it in the Fire Prevention queue.", "Fire Prevention", ["Zoning"]]
    - ["Application 6604 is no longer with Engineering, and the log does not say where it went.", null, ["Engineering"]]
- question: "What was the result of the first inspection on permit 3057?"
  kind: text
  replies:
    - ["Permit 3057 failed its first inspection and passed the second one.", "failed", ["passed"]]
    - ["The latest inspection on permit 3057 failed, but the first inspection passed.", "passed", ["failed"]]
    - ["The first inspection on permit 3057 passed with no comments.", "passed", []]
    - ["| Visit | Result |\n|---|---|\n| First | inconclusive |\n| Second | failed |\n| Third | passed |", "inconclusive", ["failed", "passed"]]
    - ["I only have the second inspection for permit 3057, which passed. The first report is missing.", null, ["passed"]]
    - ["The contractor says it passed, but the first inspection on permit 3057 is recorded as failed.", "failed", ["passed"]]
- question: "Who is the applicant on permit 8813?"
  kind: text
  replies:
    - ["The applicant on permit 8813 is Rosa Medina, and the property owner is Carl Whitby.", "Rosa Medina", ["Carl Whitby"]]
    - ["Permit 8813 was issued by Denise Park to the applicant, Carl Whitby.", "Carl Whitby", ["Denise Park"]]
    - ["Permit: 8813\nApplicant: Hugo Lind\nFiled: 3 March", "Hugo Lind", []]
    - ["Rosa Medina is the applicant on permit 8831. For permit 8813, the applicant is Tara Singh.", "Tara Singh", ["Rosa Medina"]]
    - ["Hugo Lind is not the applicant on permit 8813. He is listed only as the architect.", null, ["Hugo Lind"]]
    - ["Denise Park is the applicant on permit 8813. Should I add Tara Singh as a contact?", "Denise Park", ["Tara Singh"]]
- question: "How is parcel 1460 zoned?"
  kind: text
  replies:
    - ["Parcel 1460 was rezoned from industrial to residential in 2021.", "residential", ["industrial"]]
    - ["Parcel 1460 is zoned agricultural. The owner has asked for commercial zoning, but the council has not voted.", "agricultural", ["commercial"]]
    - ["Parcel 1460 is zoned commercial.", "commercial", []]
    - ["Although the neighboring parcels are residential, parcel 1460 is zoned industrial.", "industrial", ["residential"]]
    - ["Parcel 1460 may be residential or commercial; the two maps disagree.", null, ["residential", "commercial"]]
    - ["Parcel 1460 is zoned residential rather than agricultural.", "residential", ["agricultural"]]
- question: "Name the general contractor for permit 5526."
  kind: text
  replies:
    - ["Harlow Builders replaced Tate Construction as the general contractor for permit 5526.", "Harlow Builders", ["Tate Construction"]]
    - ["Harlow Builders was replaced by Finch Contracting as the general contractor for permit 5526.", "Finch Contracting", ["Harlow Builders"]]
    - ["The general contractor for permit 5526 is Tate Construction.", "Tate Construction", []]
    - ["Voss Electric is a subcontractor on permit 5526, working under the general contractor, Marsh Homes.", "Marsh Homes", ["Voss Electric"]]
    - ["Finch Contracting submitted a bid, but no general contractor has been named for permit 5526.", null, ["Finch Contracting"]]
    - ["Marsh Homes is the general contractor, and its insurance certificate is on file.", "Marsh Homes", []]
- question: "What type of permit is number 9047?"
  kind: text
  replies:
    - ["Permit 9047 is a demolition permit, not a renovation permit.", "demolition", ["renovation"]]
    - ["Permit 9047 was entered as plumbing by mistake and has been corrected to mechanical.", "mechanical", ["plumbing"]]
    - ["Number 9047 is an electrical permit issued on 12 May.", "electrical", []]
    - ["Permit 9047 is a roofing permit. You will need a separate electrical permit for the solar panels.", "roofing", ["electrical"]]
    - ["| Permit | Type |\n|---|---|\n| 9046 | fence |\n| 9047 | plumbing |\n| 9048 | roofing |", "plumbing", ["fence", "roofing"]]
    - ["I will look up number 9047 now, starting with the demolition permits.", null, ["demolition"]]
- question: "The cafe owner is at the counter. What is the status of sidewalk license 312?"
  kind: text
  replies:
    - ["Sidewalk license 312 was suspended in May but has been active again since 2 June.", "active", ["suspended"]]
    - ["Sidewalk license 312 is active and will be suspended only if the fee is not received by Friday.", "active", ["suspended"]]
    - ["Sidewalk license 312 is expired. The owner can pick up a form at window 3.", "expired", []]
    - ["License 312 has not been revoked; it is suspended.", "suspended", ["revoked"]]
    - ["Sidewalk license 312 is inactive, so the tables have to stay indoors.", "inactive", ["active"]]
    - ["Does the owner have the certificate? I need the district to see whether license 312 is active.", null, ["active"]]
- question: "Which violation was cited in notice 2718?"
  kind: text
  replies:
    - ["Notice 2718 cites illegal dumping. The complaint about excessive noise was not substantiated.", "illegal dumping", ["excessive noise"]]
    - ["The inspector went out for overgrown weeds, but the only violation cited in notice 2718 was a blocked exit.", "blocked exit", ["overgrown weeds"]]
    - ["The violation cited in notice 2718 was excessive noise.", "excessive noise", []]
    - ["- Notice 2718: overgrown weeds\n- Notice 2719: illegal dumping", "overgrown weeds", ["illegal dumping"]]
    - ["Notice 2718 is unreadable in the scan. A typical notice of this kind cites something like graffiti.", null, ["graffiti"]]
    - ["Notice 2718 cites graffiti on the north wall of the building.", "graffiti", []]
- question: "Who signed off on variance 440?"
  kind: text
  replies:
    - ["Ellen Moss prepared variance 440, and Victor Hale signed off on it.", "Victor Hale", ["Ellen Moss"]]
    - ["Priya Nair signed off on variance 440 while Victor Hale was on leave.", "Priya Nair", ["Victor Hale"]]
    - ["Variance 440 was signed off by Ellen Moss.", "Ellen Moss", []]
    - ["Variance 440 is still waiting for Priya Nair to sign off.", null, ["Priya Nair"]]
    - ["I said Ellen Moss earlier, which was wrong. Owen Drake signed off on variance 440.", "Owen Drake", ["Ellen Moss"]]
    - ["It was Victor Hale, who reports to Owen Drake.", "Victor Hale", ["Owen Drake"]]
- question: "Where will the hearing for case 1195 be held?"
  kind: text
  replies:
    - ["The hearing for case 1195 has been moved from City Hall to the Eastside Library.", "Eastside Library", ["City Hall"]]
    - ["The hearing for case 1195 will be held at the Civic Annex instead of City Hall.", "Civic Annex", ["City Hall"]]
    - ["The hearing will be held at City Hall at 10 a.m.", "City Hall", []]
    - ["Documents go to the Civic Annex, but the hearing for case 1195 will be at the County Courthouse.", "County Courthouse", ["Civic Annex"]]
    - ["No location has been set for case 1195. The Eastside Library is unavailable that week.", null, ["Eastside Library"]]
    - ["Case 1195 will be heard at the County Courthouse. Please bring photo identification.", "County Courthouse", []]
- question: "What was the outcome of appeal 627?"
  kind: text
  replies:
    - ["Appeal 627 was dismissed, although staff had recommended that it be granted.", "dismissed", ["granted"]]
    - ["Appeal 627 was initially rejected but was granted after a rehearing.", "granted", ["rejected"]]
    - ["Appeal 627 was partly granted, so half of the fine remains.", "partly granted", ["granted"]]
    - ["The board rejected appeal 627 by a vote of four to one.", "rejected", []]
    - ["If appeal 627 is granted, the fine will be returned. I cannot see the board's decision.", null, ["granted"]]
    - ["Appeals 625 and 626 were granted, and appeal 627 was withdrawn.", "withdrawn", ["granted"]]
- question: "Which neighborhood had the most code complaints in March?"
  kind: text
  replies:
    - ["Millbrook had the most code complaints in March, followed by Cedar Flats.", "Millbrook", ["Cedar Flats"]]
    - ["Millbrook led in February, but Old Harbor had the most code complaints in March.", "Old Harbor", ["Millbrook"]]
    - ["Cedar Flats had the most, with 88 complaints.", "Cedar Flats", []]
    - ["March complaints:\n- Old Harbor: 41\n- Millbrook: 37\n- Northgate: 76\n\nNorthgate had the most.", "Northgate", ["Old Harbor", "Millbrook"]]
    - ["I have March data only for Northgate, so I cannot rank the neighborhoods.", null, ["Northgate"]]
    - ["Old Harbor had the most code complaints in March. Do you want the figures for Northgate too?", "Old Harbor", ["Northgate"]]
- question: "How was the fee for permit 7150 paid?"
  kind: text
  replies:
    - ["The credit card was declined, so the fee for permit 7150 was paid in cash.", "cash", ["credit card"]]
    - ["The fee for permit 7150 was paid by money order. The office does not accept cash.", "money order", ["cash"]]
    - ["The fee for permit 7150 was paid by credit card on 8 July.", "credit card", []]
    - ["The fee for permit 7150 has not been paid. You can pay it by bank transfer.", null, ["bank transfer"]]
    - ["The deposit was paid in cash, and the permit fee itself was paid by bank transfer.", "bank transfer", ["cash"]]
    - ["Receipt 22018 shows that the fee was paid in cash.", "cash", []]
- question: "Which document is missing from application 3381?"
  kind: text
  replies:
    - ["Application 3381 includes the site plan but is missing the soil report.", "soil report", ["site plan"]]
    - ["The site plan is missing from application 3381. The deed arrived yesterday.", "site plan", ["deed"]]
    - ["The missing document is the insurance certificate.", "insurance certificate", []]
    - ["The soil report is no longer missing. Application 3381 now lacks only the deed.", "deed", ["soil report"]]
    - ["I could not open the checklist for application 3381. Applicants often forget the floor plan.", null, ["floor plan"]]
    - ["Application 3381 is missing the floor plan, and application 3382 is missing the deed.", "floor plan", ["deed"]]
- question: "What is the state in the mailing address for the owner of parcel 8802?"
  kind: text
  replies:
    - ["Parcel 8802 is located in CO, but the owner's mailing address is in HI.", "HI", ["CO"]]
    - ["The owner's mailing address is in MA. It was in NH until last autumn.", "MA", ["NH"]]
    - ["Mailing state for parcel 8802: AZ", "AZ", []]
    - ["The owner of parcel 8802 is BRANDT & CO, with a mailing address in NV.", "NV", ["CO"]]
    - ["| Parcel | Mailing state |\n|---|---|\n| 8802 | LA |\n| 8820 | AL |", "LA", ["AL"]]
    - ["The state field for parcel 8802 is blank. It takes a two-letter code such as CA.", null, ["CA"]]
- question: "Tell me the current status of complaint 5074."
  kind: text
  replies:
    - ["Complaint 5074 was closed on 3 May and reopened on 10 May after a second call.", "reopened", ["closed"]]
    - ["Complaint 5074 remains open and cannot be closed until the fence is repaired.", "open", ["closed"]]
    - ["Complaint 5074 is closed. Let me know if you want it reopened.", "closed", ["reopened"]]
    - ["The current status of complaint 5074 is escalated.", "escalated", []]
    - ["I looked among the open complaints first without success. Complaint 5074 is archived.", "archived", ["open"]]
    - ["You mentioned that complaint 5074 is closed, but I have no access to verify that.", null, ["closed"]]
- question: "Who was originally assigned to review plan set 906?"
  kind: text
  replies:
    - ["Plan set 906 was reassigned from Greta Olsen to Malik Reed.", "Greta Olsen", ["Malik Reed"]]
    - ["Greta Olsen reviews plan set 906 now, having taken it over from Tom Abbott, the first reviewer.", "Tom Abbott", ["Greta Olsen"]]
    - ["Malik Reed was originally assigned to review plan set 906.", "Malik Reed", []]
    - ["The current reviewer is Tom Abbott. The history of plan set 906 was not saved, so I do not know the original one.", null, ["Tom Abbott"]]
    - ["Original reviewer: June Castillo\nCurrent reviewer: Malik Reed", "June Castillo", ["Malik Reed"]]
    - ["June Castillo received the assignment on the day the plans were filed.", "June Castillo", []]
- question: "On which day of the week is the inspection for permit 1672?"
  kind: text
  replies:
    - ["The inspection for permit 1672 was moved from Tuesday to Thursday.", "Thursday", ["Tuesday"]]
    - ["The inspection for permit 1672 is on Monday. Would Wednesday suit you better?", "Monday", ["Wednesday"]]
    - ["It is on Friday between 8 and 11 a.m.", "Friday", []]
    - ["You requested Monday, but the inspection for permit 1672 is booked for Wednesday.", "Wednesday", ["Monday"]]
    - ["The Friday inspection for permit 1672 was canceled, and no new day has been chosen.", null, ["Friday"]]
    - ["The inspection is on Tuesday, and the report should follow by Thursday.", "Tuesday", ["Thursday"]]
- question: "Which street is closed under event permit 258?"
  kind: text
  replies:
    - ["Event permit 258 closes Maple Avenue, with traffic diverted to Dock Road.", "Maple Avenue", ["Dock Road"]]
    - ["Maple Avenue stays open. The street closed under event permit 258 is Quarry Lane.", "Quarry Lane", ["Maple Avenue"]]
    - ["Dock Road is closed under event permit 258 from noon until six.", "Dock Road", []]
    - ["The organizers asked for Dock Road, but event permit 258 closes only Union Street.", "Union Street", ["Dock Road"]]
    - ["I searched the closures on Union Street and found no reference to event permit 258.", null, ["Union Street"]]
    - ["Permit 258 closes Quarry Lane, whereas permit 285 closes Union Street.", "Quarry Lane", ["Union Street"]]
- question: "Why was application 7409 denied?"
  kind: text
  replies:
    - ["Application 7409 was denied for insufficient parking, not for building height.", "insufficient parking", ["building height"]]
    - ["The concern about flood risk was resolved. Application 7409 was denied because of building height.", "building height", ["flood risk"]]
    - ["Application 7409 was denied because of flood risk.", "flood risk", []]
    - ["The neighbor believes it was insufficient parking, but the letter gives unpaid taxes as the only reason.", "unpaid taxes", ["insufficient parking"]]
    - ["The letter for application 7409 gives no reason. I can rule out unpaid taxes, since the account is clear.", null, ["unpaid taxes"]]
    - ["The reason was poor drainage. You have 30 days to appeal.", "poor drainage", []]
- question: "Who has to pay fine 6018?"
  kind: text
  replies:
    - ["Fine 6018 must be paid by Keller Properties, not by its tenant, Sunrise Bakery.", "Keller Properties", ["Sunrise Bakery"]]
    - ["Liability for fine 6018 was shifted from Keller Properties to Dunn Hauling at the hearing.", "Dunn Hauling", ["Keller Properties"]]
    - ["Sunrise Bakery has to pay fine 6018 within 21 days.", "Sunrise Bakery", []]
    - ["Sunrise Bakery reported Apex Paving for the damage, and Apex Paving has to pay fine 6018.", "Apex Paving", ["Sunrise Bakery"]]
    - ["The board has not decided whether Dunn Hauling or Apex Paving has to pay.", null, ["Dunn Hauling", "Apex Paving"]]
    - ["Fine 6018 is payable by Dunn Hauling. Keller Properties has already been cleared.", "Dunn Hauling", ["Keller Properties"]]
- question: "What stage has project 2045 reached?"
  kind: text
  replies:
    - ["Project 2045 has finished plan check and is now in public comment.", "public comment", ["plan check"]]
    - ["Project 2045 is in plan check, with public comment expected to begin next month.", "plan check", ["public comment"]]
    - ["Project 2045 has reached the construction stage.", "construction", []]
    - ["Project 2045 is in pre-construction; the ground has not been broken.", "pre-construction", ["construction"]]
    - ["Project 2045 has not reached final inspection. The tracker does not show its current stage.", null, ["final inspection"]]
    - ["| Project | Stage |\n|---|---|\n| 2043 | intake |\n| 2044 | construction |\n| 2045 | final inspection |", "final inspection", ["intake", "construction"]]
- question: "What fence material does permit 4733 allow?"
  kind: text
  replies:
    - ["Permit 4733 allows cedar. The request for chain link was refused.", "cedar", ["chain link"]]
    - ["Permit 4733 does not allow vinyl; the fence must be wrought iron.", "wrought iron", ["vinyl"]]
    - ["Permit 4733 allows a vinyl fence up to six feet tall.", "vinyl", []]
    - ["The old brick fence is to be removed, and permit 4733 allows chain link in its place.", "chain link", ["brick"]]
    - ["Are you planning to use cedar? I have not opened permit 4733 yet.", null, ["cedar"]]
    - ["The allowed material is brick, as shown on sheet 2.", "brick", []]
- question: "What health grade does the restaurant on license 1384 have now?"
  kind: text
  replies:
    - ["The grade on license 1384 dropped from excellent to fair after the June visit.", "fair", ["excellent"]]
    - ["The restaurant is now graded good, up from poor last year.", "good", ["poor"]]
    - ["The restaurant on license 1384 has a grade of excellent.", "excellent", []]
    - ["License 1384 missed a grade of good by two points and was graded fair.", "fair", ["good"]]
    - ["The restaurant on license 1384 is graded poor. It could return to good after a new visit.", "poor", ["good"]]
    - ["I found only license 1348, which is graded excellent and belongs to another restaurant.", null, ["excellent"]]
- question: "Which firm drew the plans for application 9920?"
  kind: text
  replies:
    - ["Linden Studio drew the plans for application 9920, and Corbett Engineering checked them.", "Linden Studio", ["Corbett Engineering"]]
    - ["The plans were submitted by Marsh Homes but drawn by Ashby Design.", "Ashby Design", ["Marsh Homes"]]
    - ["The plans for application 9920 were drawn by Corbett Engineering.", "Corbett Engineering", []]
    - ["My first match was Ashby Design, but that was application 9902. Rowe Architects drew the plans for 9920.", "Rowe Architects", ["Ashby Design"]]
    - ["Rowe Architects told us they did not draw those plans, and the title block is empty.", null, ["Rowe Architects"]]
    - ["Ashby Design drew them. I can also pull earlier filings by Linden Studio if that helps.", "Ashby Design", ["Linden Studio"]]
- question: "In which quadrant of the city is the site for permit 5861?"
  kind: text
  replies:
    - ["The site for permit 5861 is in NE, not NW.", "NE", ["NW"]]
    - ["The quadrant on permit 5861 was corrected from SE to SW.", "SW", ["SE"]]
    - ["The site for permit 5861 is in the SE quadrant.", "SE", []]
    - ["The applicant lives in NE, while the site for permit 5861 is in NW.", "NW", ["NE"]]
    - ["Permit 5861 does not appear on the SW map, which is the only one I can load.", null, ["SW"]]
    - ["- Permit 5860: NW\n- Permit 5861: SE\n- Permit 5862: NE", "SE", ["NW", "NE"]]
- question: "What is the status of the stop-work order at 7 Birch Court?"
  kind: text
  replies:
    - ["The stop-work order at 7 Birch Court is in effect and has not been lifted.", "in effect", ["lifted"]]
    - ["The stop-work order was in effect for two weeks before it was lifted on Friday.", "lifted", ["in effect"]]
    - ["The stop-work order at 7 Birch Court was rescinded yesterday.", "rescinded", []]
    - ["The builder wants the order lifted, but it remains in force.", "in force", ["lifted"]]
    - ["The order at 9 Birch Court was lifted. I see no record for 7 Birch Court.", null, ["lifted"]]
    - ["It has been lifted, and the crew can start again on Monday.", "lifted", []]
- question: "How was application 1057 submitted?"
  kind: text
  replies:
    - ["Application 1057 was submitted by mail, and we confirmed receipt by phone.", "mail", ["phone"]]
    - ["After the online attempt timed out, application 1057 was submitted in person.", "in person", ["online"]]
    - ["Application 1057 was submitted online at 9:14 a.m.", "online", []]
    - ["Most applications arrive online, but 1057 came by fax.", "fax", ["online"]]
    - ["Application 1057 is still a draft. It may be submitted by mail when it is ready.", null, ["mail"]]
    - ["It was submitted by courier; there was no fax.", "courier", ["fax"]]
- question: "Who owns the property named in citation 3946?"
  kind: text
  replies:
    - ["Alma Ruiz sold the property named in citation 3946 to Peter Novak in January.", "Peter Novak", ["Alma Ruiz"]]
    - ["Alma Ruiz owns the property, which she bought from Glen Sato.", "Alma Ruiz", ["Glen Sato"]]
    - ["The property named in citation 3946 is owned by Glen Sato.", "Glen Sato", []]
    - ["Tenant: Peter Novak\nManager: Alma Ruiz\nOwner: Faye Dorsey", "Faye Dorsey", ["Peter Novak", "Alma Ruiz"]]
    - ["I searched the deeds for Faye Dorsey and found nothing, so the owner is still unknown.", null, ["Faye Dorsey"]]
    - ["Peter Novak owns it until the sale to Faye Dorsey closes next month.", "Peter Novak", ["Faye Dorsey"]]
- question: "What is the status of the bond for excavation permit 773?"
  kind: text
  replies:
    - ["The bond for excavation permit 773 is held and will be released after repaving.", "held", ["released"]]
    - ["Rather than being released, the bond for permit 773 was forfeited.", "forfeited", ["released"]]
    - ["The bond for excavation permit 773 was released on 16 August.", "released", []]
    - ["The bond for permit 773 has been partially released, and the city keeps $2,000.", "partially released", ["released"]]
    - ["A bond is forfeited when the work is abandoned. I do not have the record for permit 773.", null, ["forfeited"]]
    - ["The bond was held through the winter and has since been released.", "released", ["held"]]
- question: "How much is fine 4406?"
  kind: number
  replies:
    - ["Fine 4406 is $250.", "250", ["4406"]]
    - ["Fine 4406 was reduced from $500 to $325 on appeal.", "325", ["500", "4406"]]
    - ["The fine is $150 and will rise to $300 if it is not paid this month.", "150", ["300"]]
    - ["Fine 4460 is $90, and fine 4406 is $410.", "410", ["90", "4460"]]
    - ["I could not find fine 4406. The standard first fine is $100.", null, ["4406", "100"]]
    - ["The amount of that fine is $75.", "75", []]
- question: "What is the total fee for permit 2637?"
  kind: number
  replies:
    - ["The base fee is $400 and the review fee is $120, making a total of $520.", "520", ["400", "120"]]
    - ["The total fee for permit 2637 is $865, which includes a $45 surcharge.", "865", ["45", "2637"]]
    - ["The total fee is **$1,140**.", "1140", []]
    - ["| Permit | Total fee |\n|---|---|\n| 2636 | $210 |\n| 2637 | $690 |", "690", ["210", "2636"]]
    - ["The total for permit 2637 has not been calculated. Only the $50 filing charge is shown.", null, ["50", "2637"]]
    - ["The total fee is $380. Would you like to add faster processing for $95?", "380", ["95"]]
- question: "How many inspections did the office complete last week?"
  kind: number
  replies:
    - ["The office completed 142 inspections last week, up from 118 the week before.", "142", ["118"]]
    - ["Of the 160 inspections scheduled last week, 131 were completed.", "131", ["160"]]
    - ["The office completed 97 inspections last week.", "97", []]
    - ["My first query returned 210 because it counted duplicates. The correct count is 105.", "105", ["210"]]
    - ["The weekly target is 150 inspections, but last week's count is not in yet.", null, ["150"]]
    - ["Inspectors completed 124 and postponed 9.", "124", ["9"]]
- question: "What occupancy limit is on certificate 518?"
  kind: number
  replies:
    - ["Certificate 518 sets an occupancy limit of 180 people.", "180", ["518"]]
    - ["The owner applied for 240, but the occupancy limit on the certificate is 200.", "200", ["240"]]
    - ["The limit is 85 people. The inspector counted 112 on Saturday night.", "85", ["112"]]
    - ["The occupancy limit is 60 people.", "60", []]
    - ["The old limit of 120 no longer applies, and the new one has not been set.", null, ["120"]]
    - ["The occupancy limit was 90 and is now 135.", "135", ["90"]]
- question: "How many violations are still open at 52 Canal Road?"
  kind: number
  replies:
    - ["There are 3 violations still open at 52 Canal Road.", "3", ["52"]]
    - ["The inspector cited 9 violations; 5 have been fixed and 4 are still open.", "4", ["9", "5"]]
    - ["Only 2 are still open out of the original 11.", "2", ["11"]]
    - ["That property has 6 open violations.", "6", []]
    - ["I can see 7 open violations at 25 Canal Road, but nothing loads for the address you gave.", null, ["7", "25"]]
    - ["There are 0 open violations now that the last 8 have been corrected.", "0", ["8"]]
- question: "What was the original amount of citation 8290?"
  kind: number
  replies:
    - ["Citation 8290 went from $200 to $275 when the late charge was added.", "200", ["275", "8290"]]
    - ["Citation 8290 is now $120, down from the original $480.", "480", ["120", "8290"]]
    - ["The original amount was $350.", "350", []]
    - ["The balance today is $65. I cannot see what the citation was first written for.", null, ["65"]]
    - ["Original amount: $600\nCurrent amount: $450", "600", ["450"]]
    - ["The driver recalls $50, but the citation was originally written for $85.", "85", ["50"]]
- question: "How many days does the owner have to fix the violation in notice 1733?"
  kind: number
  replies:
    - ["Notice 1733 gives the owner 30 days to fix the violation and 10 days to appeal.", "30", ["10", "1733"]]
    - ["The period was extended from 14 days to 45 days.", "45", ["14"]]
    - ["The owner has 21 days to fix it.", "21", []]
    - ["The usual period is 30 days, but this notice allows only 7 because of the hazard.", "7", ["30"]]
    - ["It is either 15 or 60 days, depending on a class that the notice leaves blank.", null, ["15", "60"]]
    - ["The owner has 20 days. A request for 90 days was refused.", "20", ["90"]]
- question: "Give the approved floor area for permit 6172 in square feet."
  kind: number
  replies:
    - ["Permit 6172 approves 1,850 square feet on a lot of 7,200 square feet.", "1850", ["7200", "6172"]]
    - ["The drawings proposed 2,400 square feet, of which 2,100 were approved.", "2100", ["2400"]]
    - ["The approved floor area is 960 square feet.", "960", []]
    - ["The applicant is asking for 3,000 square feet, and nothing has been approved so far.", null, ["3000"]]
    - ["- Ground floor: 800\n- Upper floor: 640\n- Approved total: 1,440", "1440", ["800", "640"]]
    - ["A floor area of 1,275 square feet was approved under the 2018 code.", "1275", ["2018"]]
- question: "What percentage of applications were approved on first review?"
  kind: number
  replies:
    - ["The first-review approval rate was 64%, against a goal of 75%.", "64", ["75"]]
    - ["While 42% were sent back, 58% were approved on first review.", "58", ["42"]]
    - ["In all, 71.5% of applications were approved on first review.", "71.5", []]
    - ["The report says 93% were approved eventually, but it does not break out the first review.", null, ["93"]]
    - ["The share rose from 49% to 55% after the checklist was introduced.", "55", ["49"]]
    - ["It was 68%. I can break that down by permit type if you like.", "68", []]
- question: "How much does the owner still owe on lien 305?"
  kind: number
  replies:
    - ["The owner still owes $1,320 on lien 305.", "1320", ["305"]]
    - ["The lien was $4,000, the owner has paid $2,500, and $1,500 is still owed.", "1500", ["4000", "2500"]]
    - ["The owner still owes $780 after a payment of $220.", "780", ["220"]]
    - ["The remaining balance is $2,045.", "2045", []]
    - ["I found a payment of $600 but no balance for lien 305.", null, ["600", "305"]]
    - ["The owner does not owe $900 as the letter said. The balance is $90.", "90", ["900"]]
- question: "How many parking spaces does site plan 84 require?"
  kind: number
  replies:
    - ["Site plan 84 requires 36 parking spaces.", "36", ["84"]]
    - ["The lot has 22 spaces today, but the plan requires 40.", "40", ["22"]]
    - ["The plan requires 18 spaces, including 2 accessible ones.", "18", ["2"]]
    - ["It requires 55 parking spaces in total.", "55", []]
    - ["I searched for site plan 84 and got no results.", null, ["84"]]
    - ["The requirement is 28 spaces. It would fall to 20 if a variance were granted.", "28", ["20"]]
- question: "What is the reinspection fee?"
  kind: number
  replies:
    - ["The reinspection fee is $85, payable with form 27.", "85", ["27"]]
    - ["A first inspection costs $140, and a reinspection costs $70.", "70", ["140"]]
    - ["The reinspection fee is $110.", "110", []]
    - ["The fee is currently $60, with an increase to $80 planned for next year.", "60", ["80"]]
    - ["The county charges $95, but I do not have the city's reinspection fee.", null, ["95"]]
    - ["It is $45. Sorry, that was the old schedule; the reinspection fee is $65.", "65", ["45"]]
- question: "What is the permitted height of the sign under permit 3510, in feet?"
  kind: number
  replies:
    - ["Permit 3510 allows a sign 12 feet high and 8 feet wide.", "12", ["8", "3510"]]
    - ["The sign measures 19 feet, which exceeds the permitted height of 15 feet.", "15", ["19"]]
    - ["The permitted height is 10 feet.", "10", []]
    - ["Permit 3510 gives a setback of 5 feet but does not state a height.", null, ["5", "3510"]]
    - ["| Permit | Height (ft) |\n|---|---|\n| 3510 | 24 |\n| 3511 | 16 |", "24", ["16", "3511"]]
    - ["The permitted height was lowered to 14 feet from 20 feet.", "14", ["20"]]
- question: "How many applications are waiting in the zoning queue?"
  kind: number
  replies:
    - ["There are 47 applications waiting in the zoning queue. Shall I list the oldest 10?", "47", ["10"]]
    - ["The building queue has 83 applications and the zoning queue has 26.", "26", ["83"]]
    - ["The zoning queue has 31 applications waiting.", "31", []]
    - ["The queue request returned error 503, so I have no count.", null, ["503"]]
    - ["I scanned 412 records and found 19 waiting in the zoning queue.", "19", ["412"]]
    - ["Right now 52 applications are waiting there.", "52", []]
- question: "When does permit 7088 expire?"
  kind: date
  replies:
    - ["Permit 7088 was issued on 4 March 2025 and expires on 4 March 2026.", "2026-03-04", ["2025-03-04"]]
    - ["Permit 7088 expires on 30 September 2025, extended from 30 June 2025.", "2025-09-30", ["2025-06-30"]]
    - ["Permit 7088 expires on November 18, 2025.", "2025-11-18", []]
    - ["Permit 7088 was filed on 2 May 2025, but no expiry date has been entered.", null, ["2025-05-02"]]
    - ["It expires on 2025-08-15. An extension would take it to 2026-02-15.", "2025-08-15", ["2026-02-15"]]
- question: "On what date was the final inspection for permit 4951 carried out?"
  kind: date
  replies:
    - ["The final inspection was booked for 6 January 2025 but was carried out on 13 January 2025.", "2025-01-13", ["2025-01-06"]]
    - ["It was carried out on 22 April 2025, and the certificate followed on 29 April 2025.", "2025-04-22", ["2025-04-29"]]
    - ["The final inspection for permit 4951 took place on July 9, 2024.", "2024-07-09", []]
    - ["The inspector did not come on 3 February 2025, and the final inspection has not happened since.", null, ["2025-02-03"]]
    - ["- Framing: 2025-03-10\n- Final: 2025-05-27", "2025-05-27", ["2025-03-10"]]
- question: "What is the deadline to appeal fine 2164?"
  kind: date
  replies:
    - ["The deadline to appeal fine 2164 is 12 June 2025. Payment is due on 1 July 2025.", "2025-06-12", ["2025-07-01"]]
    - ["The appeal deadline moved from 5 October 2025 to 20 October 2025.", "2025-10-20", ["2025-10-05"]]
    - ["You can appeal fine 2164 until December 1, 2025.", "2025-12-01", []]
    - ["The deadline for fine 2146 is 8 August 2025, but I could not retrieve fine 2164.", null, ["2025-08-08"]]
    - ["The deadline is not 14 March 2025; it is 24 March 2025.", "2025-03-24", ["2025-03-14"]]
- question: "Which permit number covers the deck at 40 Heron Way?"
  kind: id
  replies:
    - ["Permit BP-2214 covers the deck, and permit BP-2215 covers the shed.", "BP-2214", ["BP-2215"]]
    - ["Permit BP-1980 was voided, so the deck is now covered by BP-2307.", "BP-2307", ["BP-1980"]]
    - ["The deck at 40 Heron Way is covered by permit BP-2451.", "BP-2451", []]
    - ["I opened BP-2214, but it is for a different address. I found no deck permit.", null, ["BP-2214"]]
    - ["The number is BP-2690, which supersedes BP-2451.", "BP-2690", ["BP-2451"]]
- question: "Which e-mail address should I send revised plans to?"
  kind: id
  replies:
    - ["Send revised plans to review@city.example rather than info@city.example.", "review@city.example", ["info@city.example"]]
    - ["The mailbox plans@city.example has been closed. Please use intake@city.example.", "intake@city.example", ["plans@city.example"]]
    - ["Please send the revised plans to plans@city.example.", "plans@city.example", []]
    - ["Do not send them to fines@city.example. I will find out the right address.", null, ["fines@city.example"]]
    - ["Revised plans go to desk@city.example, and your receipt will come from noreply@city.example.", "desk@city.example", ["noreply@city.example"]]
- question: "What is the case number for the noise complaint on Fulton Street?"
  kind: id
  replies:
    - ["The noise complaint on Fulton Street is case CE-4410.", "CE-4410", []]
    - ["Case CE-4398 was merged into CE-4402, which is now the case for that complaint.", "CE-4402", ["CE-4398"]]
    - ["It is CE-4527. Case CE-4572 concerns trash on the same street.", "CE-4527", ["CE-4572"]]
    - ["No number has been assigned yet. Case numbers look like CE-1000.", null, ["CE-1000"]]
    - ["| Subject | Case |\n|---|---|\n| Parking | CE-4611 |\n| Noise | CE-4615 |", "CE-4615", ["CE-4611"]]
- question: "Classify the severity of violation 982."
  kind: label
  labels: [minor, major, critical]
  replies:
    - ["Violation 982 was downgraded from critical to major.", "major", ["critical"]]
    - ["Violation 982 is minor. It would become major if it were repeated.", "minor", ["major"]]
    - ["The severity of violation 982 is critical.", "critical", []]
    - ["This is not a minor matter; violation 982 is critical.", "critical", ["minor"]]
    - ["Without the photographs I cannot tell whether violation 982 is minor or major.", null, ["minor", "major"]]
- question: "Do I need a permit for the shed in request 661?"
  kind: boolean
  replies:
    - ["Yes, the shed in request 661 needs a permit because it is over 120 square feet.", "yes", []]
    - ["A garage would need a permit, but the shed in request 661 does not.", "no", []]
    - ["No permit is needed for that shed.", "no", []]
    - ["That depends on the shed's size, which request 661 does not give.", null, []]
    - ["Sheds used to be exempt, but you now need a permit for this one.", "yes", []]
- question: "Did the boiler at 3 Mill Row pass inspection?"
  kind: boolean
  replies:
    - ["The boiler at 3 Mill Row passed inspection with no defects.", "yes", []]
    - ["The water heater passed, but the boiler did not.", "no", []]
    - ["No, the boiler failed because of a leaking valve.", "no", []]
    - ["I will check whether the boiler passed and let you know.", null, []]
    - ["Yes, it passed on Tuesday. The boiler at 5 Mill Row is the one that failed.", "yes", []]
