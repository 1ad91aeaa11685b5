# Our own replies, model-written and model-labelled: [the reply, its answer, values that it only mentions].
- question: "What is the status of campaign 2741?"
  kind: text
  replies:
    - ["Campaign 2741 went live on Monday but was paused on Wednesday.", "paused", ["live"]]
    - ["Campaign 2741 is scheduled and goes live next Tuesday.", "scheduled", ["live"]]
    - ["Campaign 2741 is live and has spent $420 so far.", "live", []]
    - ["Campaign 2741 is active. Do you want it paused over the holiday?", "active", ["paused"]]
    - ["I searched both active and paused campaigns and did not find 2741.", null, ["active", "paused"]]
    - ["| Campaign | Status |\n|---|---|\n| 2739 | active |\n| 2740 | paused |\n| 2741 | ended |", "ended", ["active", "paused"]]
- question: "Which channel brought in the most leads in May?"
  kind: text
  replies:
    - ["Paid search brought in the most leads in May, with email in second place.", "paid search", ["email"]]
    - ["Display had the most impressions, but email brought in the most leads.", "email", ["display"]]
    - ["Referral brought in the most leads in May, with 612.", "referral", []]
    - ["The top channel changed from email in April to organic social in May.", "organic social", ["email"]]
    - ["I expected paid search to lead, but the May report is empty, so I cannot say.", null, ["paid search"]]
    - ["May leads:\n- Display: 90\n- Webinars: 340\n- Referral: 210\n\nThe top channel was webinars.", "webinars", ["display", "referral"]]
- question: "Who owns campaign 6053?"
  kind: text
  replies:
    - ["Campaign 6053 was created by Lena Voigt and is owned by Marcus Bell.", "Marcus Bell", ["Lena Voigt"]]
    - ["Lena Voigt owns campaign 6053 until Anita Rao takes over in July.", "Lena Voigt", ["Anita Rao"]]
    - ["The owner of campaign 6053 is Anita Rao.", "Anita Rao", []]
    - ["Ownership of campaign 6053 passed to Joel Kemp from Marcus Bell.", "Joel Kemp", ["Marcus Bell"]]
    - ["Joel Kemp was the last to edit campaign 6053, but the owner field is blank.", null, ["Joel Kemp"]]
    - ["My first search showed Anita Rao, but that was campaign 6035. Joel Kemp owns 6053.", "Joel Kemp", ["Anita Rao"]]
- question: "Which agency produced the video for brief 318?"
  kind: text
  replies:
    - ["Northlight Studio produced the video for brief 318, and Parker Media bought the airtime.", "Northlight Studio", ["Parker Media"]]
    - ["Parker Media pitched for brief 318 but lost to Foxglove Creative, which produced the video.", "Foxglove Creative", ["Parker Media"]]
    - ["The video for brief 318 was produced by Tandem Films.", "Tandem Films", []]
    - ["Tandem Films is on the shortlist, but no video has been produced for brief 318.", null, ["Tandem Films"]]
    - ["It was not Foxglove Creative. Northlight Studio produced that video.", "Northlight Studio", ["Foxglove Creative"]]
    - ["Parker Media produced it and delivered the files on 7 March.", "Parker Media", []]
- question: "In which currency is budget 905 held?"
  kind: text
  replies:
    - ["Budget 905 is held in EUR, although the dashboard converts it to USD.", "EUR", ["USD"]]
    - ["Budget 905 was switched from USD to GBP at the start of the year.", "GBP", ["USD"]]
    - ["Budget 905 is held in CAD.", "CAD", []]
    - ["The agency invoices in CHF, but budget 905 is held in USD.", "USD", ["CHF"]]
    - ["New budgets default to USD. I could not open budget 905 to see its currency.", null, ["USD"]]
    - ["- Budget 905: AUD\n- Budget 906: NZD", "AUD", ["NZD"]]
- question: "Which country code does ad set 4470 target?"
  kind: text
  replies:
    - ["Ad set 4470 targets NO and excludes SE.", "NO", ["SE"]]
    - ["The target of ad set 4470 was changed from AT to DE.", "DE", ["AT"]]
    - ["Ad set 4470 targets IN.", "IN", []]
    - ["Ad set 4470 targets FR. It promotes our software to IT managers.", "FR", ["IT"]]
    - ["I filtered the ad sets by US, and 4470 did not come up.", null, ["US"]]
    - ["The ad account is billed in IE, while ad set 4470 targets BE.", "BE", ["IE"]]
- question: "Legal has been looking at creative 1826. What is its review status?"
  kind: text
  replies:
    - ["Creative 1826 has not been approved; it is still in review.", "in review", ["approved"]]
    - ["Creative 1826 is approved. The version before it had been rejected.", "approved", ["rejected"]]
    - ["Legal has rejected creative 1826 because of the price claim.", "rejected", []]
    - ["Creative 1826 is conditionally approved, subject to a new disclaimer.", "conditionally approved", ["approved"]]
    - ["The designer hopes it is approved, but I have no access to the legal queue.", null, ["approved"]]
    - ["Creatives 1824 and 1825 were rejected, and creative 1826 was approved.", "approved", ["rejected"]]
- question: "Which variant won test 77?"
  kind: text
  replies:
    - ["The Short Form variant beat the Long Form variant in test 77.", "Short Form", ["Long Form"]]
    - ["The Short Form variant was beaten by the Video Hero variant in test 77.", "Video Hero", ["Short Form"]]
    - ["The winner of test 77 was Long Form.", "Long Form", []]
    - ["Video Hero led in the first week, but Control won test 77 in the end.", "Control", ["Video Hero"]]
    - ["Test 77 ended with no winner between Control and Long Form.", null, ["Control", "Long Form"]]
    - ["Video Hero won. Shall I switch off Control now?", "Video Hero", ["Control"]]
- question: "Which competitor ranks first for 'garden sheds'?"
  kind: text
  replies:
    - ["Timberline ranks first for 'garden sheds', ahead of Yardcraft and Oakhaven.", "Timberline", ["Yardcraft", "Oakhaven"]]
    - ["Timberline has dropped to second, and Yardcraft now ranks first.", "Yardcraft", ["Timberline"]]
    - ["Oakhaven ranks first for that keyword.", "Oakhaven", []]
    - ["| Site | Rank |\n|---|---|\n| Oakhaven | 3 |\n| Plotworks | 1 |\n| Yardcraft | 2 |", "Plotworks", ["Oakhaven", "Yardcraft"]]
    - ["Plotworks ranks first for 'garden tools', but we do not track 'garden sheds'.", null, ["Plotworks"]]
    - ["Yardcraft holds first place, though Plotworks is expected to pass it soon.", "Yardcraft", ["Plotworks"]]
- question: "What is the objective of campaign 8319?"
  kind: text
  replies:
    - ["The objective of campaign 8319 was awareness and is now conversions.", "conversions", ["awareness"]]
    - ["Campaign 8319 has traffic as its objective rather than lead generation.", "traffic", ["lead generation"]]
    - ["The objective of campaign 8319 is app installs.", "app installs", []]
    - ["The objective is awareness. I would suggest changing it to conversions next month.", "awareness", ["conversions"]]
    - ["Campaign 8319 has no objective yet. You could choose traffic, for example.", null, ["traffic"]]
    - ["Campaign: 8319\nObjective: lead generation\nDaily budget: $150", "lead generation", []]
- question: "Which segment received newsletter 152?"
  kind: text
  replies:
    - ["Newsletter 152 went to Lapsed Buyers. New Subscribers were excluded.", "Lapsed Buyers", ["New Subscribers"]]
    - ["Newsletter 152 was meant for Loyalty Members but was sent to Trial Users by mistake.", "Trial Users", ["Loyalty Members"]]
    - ["The New Subscribers segment received newsletter 152.", "New Subscribers", []]
    - ["Trial Users received newsletter 151, and Loyalty Members received newsletter 152.", "Loyalty Members", ["Trial Users"]]
    - ["I checked the send log for Lapsed Buyers, and newsletter 152 is not in it.", null, ["Lapsed Buyers"]]
    - ["It reached the Trial Users segment, about 4,800 people.", "Trial Users", []]
- question: "Who approved the budget increase in request 3902?"
  kind: text
  replies:
    - ["Carla Dean requested the increase, and Simon Oyelaran approved it.", "Simon Oyelaran", ["Carla Dean"]]
    - ["The increase in request 3902 was approved by Ruth Ames on behalf of the board, after Carla Dean submitted it.", "Ruth Ames", ["Carla Dean"]]
    - ["Carla Dean approved the budget increase in request 3902.", "Carla Dean", []]
    - ["Request 3902 has been forwarded to Ruth Ames, who has not answered.", null, ["Ruth Ames"]]
    - ["Ruth Ames declined to decide, so it went to Neil Farrow, who approved it.", "Neil Farrow", ["Ruth Ames"]]
    - ["Neil Farrow approved it. Would you like me to notify Simon Oyelaran?", "Neil Farrow", ["Simon Oyelaran"]]
- question: "Tell me the stage of lead 51877."
  kind: text
  replies:
    - ["Lead 51877 moved from contacted to qualified yesterday.", "qualified", ["contacted"]]
    - ["Lead 51877 is at the contacted stage and is not yet qualified.", "contacted", ["qualified"]]
    - ["Lead 51877 is converted.", "converted", []]
    - ["Lead 51877 is disqualified because the company is too small.", "disqualified", ["qualified"]]
    - ["A lead counts as qualified at 50 points, but I cannot find lead 51877.", null, ["qualified"]]
    - ["Sales believes lead 51877 is converted, but the record correctly shows it as nurturing.", "nurturing", ["converted"]]
- question: "Which city hosts the launch event for project 64?"
  kind: text
  replies:
    - ["The launch event for project 64 was relocated from Denver to Austin.", "Austin", ["Denver"]]
    - ["Chicago hosts the launch event, and the team will fly in from Boston.", "Chicago", ["Boston"]]
    - ["The launch event for project 64 is in Denver.", "Denver", []]
    - ["We considered Austin and Chicago before settling on Seattle.", "Seattle", ["Austin", "Chicago"]]
    - ["Boston has been proposed, but no city is confirmed for project 64.", null, ["Boston"]]
    - ["It is in Boston. Last year's launch was in Seattle.", "Boston", ["Seattle"]]
- question: "What bidding strategy did campaign 1194 start with?"
  kind: text
  replies:
    - ["Campaign 1194 was switched from manual bidding to target cost after two weeks.", "manual bidding", ["target cost"]]
    - ["Campaign 1194 uses manual bidding today, but it started with maximize clicks.", "maximize clicks", ["manual bidding"]]
    - ["Campaign 1194 started with target cost.", "target cost", []]
    - ["The change history has been deleted. I can only see the present strategy, maximize clicks.", null, ["maximize clicks"]]
    - ["At launch: lowest cost\nToday: bid cap", "lowest cost", ["bid cap"]]
    - ["Before the move to lowest cost, the campaign had run on bid cap from its first day.", "bid cap", ["lowest cost"]]
- question: "Which product is featured in ad 7265?"
  kind: text
  replies:
    - ["Ad 7265 features the Aero Kettle. The Nimbus Blender appears in ad 7266.", "Aero Kettle", ["Nimbus Blender"]]
    - ["The Aero Kettle sold out, so ad 7265 now features the Crisp Toaster.", "Crisp Toaster", ["Aero Kettle"]]
    - ["The Nimbus Blender is featured in ad 7265.", "Nimbus Blender", []]
    - ["Ad 7265 features the Aero Kettle Mini, which is a different product from the Aero Kettle.", "Aero Kettle Mini", ["Aero Kettle"]]
    - ["Are you looking for the Crisp Toaster ad? I cannot load ad 7265.", null, ["Crisp Toaster"]]
    - ["It features the Crisp Toaster on a white background.", "Crisp Toaster", []]
- question: "Which region had the lowest cost per lead?"
  kind: text
  replies:
    - ["The Midwest had the lowest cost per lead, and the Northeast had the highest.", "Midwest", ["Northeast"]]
    - ["The Midwest was the most expensive at $48, while the Southwest was the cheapest at $19.", "Southwest", ["Midwest"]]
    - ["The Northeast had the lowest cost per lead.", "Northeast", []]
    - ["Cost per lead, lowest first:\n1. Southeast: $14\n2. Southwest: $22\n3. Midwest: $31", "Southeast", ["Southwest", "Midwest"]]
    - ["Spend for the Southeast has not been imported, so I cannot compare the regions.", null, ["Southeast"]]
    - ["I first reported the Northeast, but after fixing the formula the lowest is the Midwest.", "Midwest", ["Northeast"]]
- question: "What is the state of email 4088?"
  kind: text
  replies:
    - ["Email 4088 is queued and will be sent at 6 p.m.", "queued", ["sent"]]
    - ["Email 4088 was queued overnight and was sent at 7 this morning.", "sent", ["queued"]]
    - ["Email 4088 is a draft.", "draft", []]
    - ["Email 4088 was never sent because it was canceled on Friday.", "canceled", ["sent"]]
    - ["The mail tool timed out before I could see whether email 4088 was sent.", null, ["sent"]]
    - ["- Email 4087: sent\n- Email 4088: failed\n- Email 4089: draft", "failed", ["sent", "draft"]]
- question: "Who wrote the copy for landing page 236?"
  kind: text
  replies:
    - ["Isla Munro wrote the copy for landing page 236, and Theo Banks edited it.", "Isla Munro", ["Theo Banks"]]
    - ["Landing page 236 was designed by Isla Munro, with copy by Farah Aziz.", "Farah Aziz", ["Isla Munro"]]
    - ["The copy for landing page 236 was written by Theo Banks.", "Theo Banks", []]
    - ["Farah Aziz says she did not write it, and the page has no author listed.", null, ["Farah Aziz"]]
    - ["The task was given to Theo Banks, but Gwen Pryce ended up writing the copy.", "Gwen Pryce", ["Theo Banks"]]
    - ["Gwen Pryce wrote it in February.", "Gwen Pryce", []]
- question: "Which ad format has the best click rate in campaign 5582?"
  kind: text
  replies:
    - ["In campaign 5582, carousel has the best click rate, at 2.4% against 1.1% for video.", "carousel", ["video"]]
    - ["Carousel no longer has the best click rate; video does.", "video", ["carousel"]]
    - ["Static image has the best click rate in campaign 5582.", "static image", []]
    - ["Banner gets the most views, but the best click rate belongs to carousel.", "carousel", ["banner"]]
    - ["Video often does best, but campaign 5582 has no clicks to compare yet.", null, ["video"]]
    - ["Banner is best. I can move budget away from static image if you agree.", "banner", ["static image"]]
- question: "What is the status of promo code 8804?"
  kind: text
  replies:
    - ["Promo code 8804 was valid through Sunday and is now expired.", "expired", ["valid"]]
    - ["Promo code 8804 is valid and has not expired.", "valid", ["expired"]]
    - ["Promo code 8804 is disabled.", "disabled", []]
    - ["Promo code 8804 is inactive. It becomes active on 1 November.", "inactive", ["active"]]
    - ["A customer reported that code 8804 is expired, but I have not been able to check.", null, ["expired"]]
    - ["We had disabled code 8804 by accident, and it is active again.", "active", ["disabled"]]
- question: "Which influencer is contracted for campaign 9136?"
  kind: text
  replies:
    - ["Zoe Hartley is contracted for campaign 9136, replacing Ben Okoro.", "Zoe Hartley", ["Ben Okoro"]]
    - ["Zoe Hartley turned us down, and we signed Mei Tanaka for campaign 9136.", "Mei Tanaka", ["Zoe Hartley"]]
    - ["Ben Okoro is contracted for campaign 9136 for three posts.", "Ben Okoro", []]
    - ["We are in talks with Mei Tanaka, but nobody is contracted for campaign 9136.", null, ["Mei Tanaka"]]
    - ["The contract is with Dev Kapoor, whose agent is Laura Finn.", "Dev Kapoor", ["Laura Finn"]]
    - ["| Campaign | Influencer |\n|---|---|\n| 9135 | Dev Kapoor |\n| 9136 | Ben Okoro |", "Ben Okoro", ["Dev Kapoor"]]
- question: "In which month did we spend the most on ads?"
  kind: text
  replies:
    - ["Ad spend peaked in November and was lowest in February.", "November", ["February"]]
    - ["The plan put the peak in December, but we actually spent the most in October.", "October", ["December"]]
    - ["We spent the most on ads in March.", "March", []]
    - ["Spend rose from $20,000 in June to its yearly high of $46,000 in July.", "July", ["June"]]
    - ["The ledger stops in August, so I cannot name the highest month of the year.", null, ["August"]]
    - ["September was the highest, narrowly above April.", "September", ["April"]]
- question: "Which team pays for sponsorship 421?"
  kind: text
  replies:
    - ["Sponsorship 421 is run by Events but paid for by Brand.", "Brand", ["Events"]]
    - ["Growth pays for sponsorship 421, now that Brand has withdrawn.", "Growth", ["Brand"]]
    - ["The Partnerships team pays for sponsorship 421.", "Partnerships", []]
    - ["I looked at the Growth ledger first and found no charge. The cost is on the Events ledger.", "Events", ["Growth"]]
    - ["Brand and Partnerships are still arguing about who will pay.", null, ["Brand", "Partnerships"]]
    - ["Events pays for it out of its annual budget.", "Events", []]
- question: "Which state gave us the most sign-ups from mailer 630?"
  kind: text
  replies:
    - ["OH gave us the most sign-ups from mailer 630, and PA came next.", "OH", ["PA"]]
    - ["We mailed the most copies to CA, but the most sign-ups came from OR.", "OR", ["CA"]]
    - ["The most sign-ups from mailer 630 came from OK.", "OK", []]
    - ["| State | Sign-ups |\n|---|---|\n| ME | 41 |\n| VT | 58 |\n| MA | 203 |\n\nMA gave us the most.", "MA", ["ME", "VT"]]
    - ["Replies from TX are still being entered, so there is no ranking yet.", null, ["TX"]]
    - ["WI gave us the most, with twice as many as IN.", "WI", ["IN"]]
- question: "What attribution model does report 1508 use?"
  kind: text
  replies:
    - ["Report 1508 uses last click, not first click.", "last click", ["first click"]]
    - ["The default is last click, but report 1508 is set to time decay.", "time decay", ["last click"]]
    - ["Report 1508 uses the linear attribution model.", "linear", []]
    - ["Report 1508 uses first click. It will be migrated to linear next quarter.", "first click", ["linear"]]
    - ["It might be linear or time decay; the settings are hidden from me.", null, ["linear", "time decay"]]
    - ["The model was changed to linear and then reverted to last click.", "last click", ["linear"]]
- question: "Which publication ran press release 283 first?"
  kind: text
  replies:
    - ["The Valley Courier ran press release 283 first, and Retail Weekly followed a day later.", "Valley Courier", ["Retail Weekly"]]
    - ["Retail Weekly ran it on Thursday, two days after the Morning Ledger broke the story.", "Morning Ledger", ["Retail Weekly"]]
    - ["Press release 283 first appeared in Retail Weekly.", "Retail Weekly", []]
    - ["We pitched the Morning Ledger, but no publication has run press release 283.", null, ["Morning Ledger"]]
    - ["The Valley Courier was offered it first but passed. Trade Observer was the first to run it.", "Trade Observer", ["Valley Courier"]]
    - ["Trade Observer ran it first, on page 4.", "Trade Observer", []]
- question: "How is campaign 3467 pacing against its budget?"
  kind: text
  replies:
    - ["Campaign 3467 was overspending last week but is on track now.", "on track", ["overspending"]]
    - ["Campaign 3467 is underspending and needs higher bids to get on track.", "underspending", ["on track"]]
    - ["Campaign 3467 is overspending by about $80 a day.", "overspending", []]
    - ["Campaign 3467 is not on track. It is overspending.", "overspending", ["on track"]]
    - ["No budget is attached to campaign 3467, so I cannot tell if it is on track.", null, ["on track"]]
    - ["Campaign 3467 is on track, unlike campaign 3476, which is underspending.", "on track", ["underspending"]]
- question: "What language is ad 6690 written in? Give the code."
  kind: text
  replies:
    - ["Ad 6690 was translated from EN into ES.", "ES", ["EN"]]
    - ["Ad 6690 is in IT, although its landing page is in EN.", "IT", ["EN"]]
    - ["The language code of ad 6690 is PT.", "PT", []]
    - ["Ad 6690 is tagged DE in error; the text is NL.", "NL", ["DE"]]
    - ["Ad 6690 is not in the FR folder, and I have not found it elsewhere.", null, ["FR"]]
    - ["It is in FR. Do you need a DE version as well?", "FR", ["DE"]]
- question: "Which device type converts best on page 712?"
  kind: text
  replies:
    - ["Desktop converts best on page 712, even though mobile has more visits.", "desktop", ["mobile"]]
    - ["Desktop converts at 2% and tablet at 3%, but mobile is best at 5%.", "mobile", ["desktop", "tablet"]]
    - ["Tablet converts best on page 712.", "tablet", []]
    - ["Tracking is broken on mobile, so no fair comparison is possible for page 712.", null, ["mobile"]]
    - ["Since the redesign, mobile has replaced tablet as the best converter.", "mobile", ["tablet"]]
    - ["The best is desktop, with a rate of 4.2%.", "desktop", []]
- question: "Why was ad 2059 taken down?"
  kind: text
  replies:
    - ["Ad 2059 was taken down for a broken link, not for a trademark complaint.", "broken link", ["trademark complaint"]]
    - ["We assumed it was a broken link, but the notice cites a misleading claim.", "misleading claim", ["broken link"]]
    - ["Ad 2059 was taken down because of a trademark complaint.", "trademark complaint", []]
    - ["Ad 2058 was removed for low quality, and ad 2059 for an expired license.", "expired license", ["low quality"]]
    - ["The platform gave no reason for ad 2059. I checked for a broken link and found none.", null, ["broken link"]]
    - ["The stated reason is low quality. I can file an appeal for you.", "low quality", []]
- question: "Which printer is producing brochure 874?"
  kind: text
  replies:
    - ["Inkwell Press is producing brochure 874, although Colby Print quoted less.", "Inkwell Press", ["Colby Print"]]
    - ["We canceled with Inkwell Press and gave brochure 874 to Meridian Litho.", "Meridian Litho", ["Inkwell Press"]]
    - ["Brochure 874 is being produced by Colby Print.", "Colby Print", []]
    - ["I will ask Meridian Litho for a quote, since no printer has been picked.", null, ["Meridian Litho"]]
    - ["Swift Mailing will post brochure 874 once Colby Print has finished printing it.", "Colby Print", ["Swift Mailing"]]
    - ["Printer: Meridian Litho\nQuantity: 5,000", "Meridian Litho", []]
- question: "How often does the digest on list 39 go out?"
  kind: text
  replies:
    - ["The digest on list 39 used to go out daily and now goes out weekly.", "weekly", ["daily"]]
    - ["The digest goes out monthly. Some readers have asked for a weekly one.", "monthly", ["weekly"]]
    - ["The digest on list 39 goes out daily at 7 a.m.", "daily", []]
    - ["List 38 is mailed monthly, while list 39 is mailed quarterly.", "quarterly", ["monthly"]]
    - ["List 39 has no schedule. Would you like me to set it to weekly?", null, ["weekly"]]
    - ["It is sent biweekly, so not weekly.", "biweekly", ["weekly"]]
- question: "Which campaign had the highest return on ad spend this year?"
  kind: text
  replies:
    - ["Spring Refresh had the highest return on ad spend, and Back to School was the runner-up.", "Spring Refresh", ["Back to School"]]
    - ["Holiday Gifts earned the most revenue, but Summer Escape had the highest return on ad spend.", "Summer Escape", ["Holiday Gifts"]]
    - ["Back to School had the highest return on ad spend, at 6.1.", "Back to School", []]
    - ["No campaign beat Holiday Gifts this year, not even Spring Refresh.", "Holiday Gifts", ["Spring Refresh"]]
    - ["Summer Escape was the best last year. This year's returns have not been calculated.", null, ["Summer Escape"]]
    - ["I sorted the wrong way and got Holiday Gifts. Sorted correctly, the top campaign is Spring Refresh.", "Spring Refresh", ["Holiday Gifts"]]
- question: "What is the budget for campaign 7713?"
  kind: number
  replies:
    - ["The budget for campaign 7713 is $24,000.", "24000", ["7713"]]
    - ["The budget was cut from $50,000 to $35,000 in April.", "35000", ["50000"]]
    - ["Campaign 7713 has a budget of $18,000, of which $6,400 has been spent.", "18000", ["6400", "7713"]]
    - ["The team asked for $1.5M and was given a budget of $1.2M.", "1200000", ["1500000"]]
    - ["Campaign 7713 has spent $3,100, but no budget is recorded for it.", null, ["3100", "7713"]]
    - ["The budget is **$9,500**.", "9500", []]
- question: "Where do we rank for 'office chairs'?"
  kind: number
  replies:
    - ["We climbed from position 14 to position 6 for 'office chairs'.", "6", ["14"]]
    - ["We rank at position 9, down from position 4 last month.", "9", ["4"]]
    - ["We rank at position 3 for 'office chairs'.", "3", []]
    - ["We are at position 2 for 'desk chairs' and at position 17 for 'office chairs'.", "17", ["2"]]
    - ["The tracker checked the top 100 results and did not find our site.", null, ["100"]]
    - ["Our position is 11, and the goal is to reach 5 by autumn.", "11", ["5"]]
- question: "What was the open rate of email 3240?"
  kind: number
  replies:
    - ["Email 3240 had an open rate of 27.4% and a click rate of 3.1%.", "27.4", ["3.1", "3240"]]
    - ["Our average is 22%, and this email reached 31%.", "31", ["22"]]
    - ["The open rate was 18.9%.", "18.9", []]
    - ["We forecast 25%, but email 3240 has not been sent yet.", null, ["25", "3240"]]
    - ["| Email | Open rate |\n|---|---|\n| 3240 | 24% |\n| 3241 | 36% |", "24", ["36", "3241"]]
    - ["The tool shows 44% with bots included; the real open rate was 29%.", "29", ["44"]]
- question: "How many conversions did ad group 586 get?"
  kind: number
  replies:
    - ["Ad group 586 got 73 conversions.", "73", ["586"]]
    - ["From 2,900 clicks, the ad group got 112 conversions.", "112", ["2900"]]
    - ["It got 46 conversions, which is 14 short of the target.", "46", ["14"]]
    - ["That ad group recorded 205 conversions.", "205", []]
    - ["I can see 1,340 clicks for ad group 586, but conversion tracking was switched off.", null, ["1340", "586"]]
    - ["There were 38 on mobile and 21 on desktop, for 59 conversions in all.", "59", ["38", "21"]]
- question: "How much of the events budget is left?"
  kind: number
  replies:
    - ["Of the $80,000 events budget, $23,500 is left.", "23500", ["80000"]]
    - ["There is $7,200 left after we spent $32,800.", "7200", ["32800"]]
    - ["The events budget has $14,000 left.", "14000", []]
    - ["We have $11,000 left, which would fall to $4,000 if we book the booth.", "11000", ["4000"]]
    - ["The budget started at $60,000, but I have no spending figures to subtract.", null, ["60000"]]
    - ["Budget: $45,000\nSpent: $39,750\nRemaining: $5,250", "5250", ["45000", "39750"]]
- question: "What is the cost per click on keyword 1927?"
  kind: number
  replies:
    - ["The cost per click on keyword 1927 is $1.85.", "1.85", ["1927"]]
    - ["Our maximum bid is $4.00, but the actual cost per click is $2.65.", "2.65", ["4"]]
    - ["It is $0.92 now, compared with $1.35 before the change.", "0.92", ["1.35"]]
    - ["Each click costs $3.15.", "3.15", []]
    - ["Keyword 1927 has had no clicks. The account average is $1.45.", null, ["1927", "1.45"]]
    - ["I pulled $5.25 at first, which was for another keyword. The right figure is $2.05.", "2.05", ["5.25"]]
- question: "How many people attended webinar 208?"
  kind: number
  replies:
    - ["Although 640 people registered, 275 attended webinar 208.", "275", ["640", "208"]]
    - ["A total of 190 people attended, and 85 more watched the recording later.", "190", ["85"]]
    - ["The webinar was attended by 412 people.", "412", []]
    - ["Webinar 208 is next week and has 330 registrations so far.", null, ["330", "208"]]
    - ["The host claimed 500, but the log shows that 362 people attended.", "362", ["500"]]
    - ["There were 148 attendees. Shall I send a follow-up to the 97 who missed it?", "148", ["97"]]
- question: "What was the daily cap on campaign 4851 before the change?"
  kind: number
  replies:
    - ["The daily cap on campaign 4851 was raised from $200 to $350.", "200", ["350", "4851"]]
    - ["The daily cap is $120 now and was $300 before the change.", "300", ["120"]]
    - ["Before the change, the daily cap was $75.", "75", []]
    - ["The cap is $500 today, and the earlier value is not in the log.", null, ["500"]]
    - ["It was lowered to $90 from $160.", "160", ["90"]]
    - ["It had been $250 until someone set it to $400 on Monday.", "250", ["400"]]
- question: "How many subscribers are on list 57?"
  kind: number
  replies:
    - ["List 57 has 12,480 subscribers.", "12480", ["57"]]
    - ["After we removed 900 bounced addresses, the list has 8,150 subscribers.", "8150", ["900"]]
    - ["The list has 4,960 subscribers, just under the 5,000 limit.", "4960", ["5000"]]
    - ["There are 21,300 subscribers on it.", "21300", []]
    - ["I searched for list 57 and found only list 75, with 3,020 subscribers.", null, ["3020", "75", "57"]]
    - ["The list grew from 6,100 to 7,420 subscribers this quarter.", "7420", ["6100"]]
- question: "What does the agency charge per month under contract 1362?"
  kind: number
  replies:
    - ["The agency charges $6,500 per month under contract 1362.", "6500", ["1362"]]
    - ["The contract is worth $48,000 a year, which is $4,000 per month.", "4000", ["48000"]]
    - ["The monthly charge is $3,200, plus a one-time setup fee of $1,500.", "3200", ["1500"]]
    - ["The agency charges $7,800 per month.", "7800", []]
    - ["They have proposed $9,000 for next year. I cannot find the current rate.", null, ["9000"]]
    - ["The charge is no longer $5,000; it is $5,600 per month.", "5600", ["5000"]]
- question: "What share of the budget goes to social, in percent?"
  kind: number
  replies:
    - ["Search gets 45%, social gets 30%, and print gets 25%.", "30", ["45", "25"]]
    - ["Social gets 22% of the budget. A rise to 28% has been proposed.", "22", ["28"]]
    - ["Social receives 35% of the budget.", "35", []]
    - ["Digital as a whole gets 70%, but the plan does not split out social.", null, ["70"]]
    - ["In the 2025 plan, 18% goes to social.", "18", ["2025"]]
    - ["Its share was 40% and is now 33%.", "33", ["40"]]
- question: "How many ads are running in campaign 9408?"
  kind: number
  replies:
    - ["Campaign 9408 has 8 ads running and 3 paused.", "8", ["3", "9408"]]
    - ["There are 20 ads in the campaign, but only 13 are running.", "13", ["20"]]
    - ["Five ads are running at the moment.", "5", []]
    - ["The request for campaign 9408 failed with error 429.", null, ["429", "9408"]]
    - ["There are 0 ads running because all 6 were rejected.", "0", ["6"]]
    - ["It has 16 ads running. Let me know if you want their names.", "16", []]
- question: "How many impressions did banner 774 get yesterday?"
  kind: number
  replies:
    - ["Banner 774 got 58,000 impressions and 410 clicks yesterday.", "58000", ["410", "774"]]
    - ["It has 900,000 impressions to date, including 31,500 yesterday.", "31500", ["900000"]]
    - ["It got 12,750 impressions yesterday.", "12750", []]
    - ["Yesterday's data is late. The day before, the banner got 44,000 impressions.", null, ["44000"]]
    - ["- Banner 773: 19,200\n- Banner 774: 26,900", "26900", ["19200", "773"]]
    - ["The count was 67,300, well above the 50,000 we were promised.", "67300", ["50000"]]
- question: "When does campaign 5126 launch?"
  kind: date
  replies:
    - ["Campaign 5126 launches on 3 March 2026 and ends on 30 April 2026.", "2026-03-03", ["2026-04-30"]]
    - ["The launch has slipped from 12 May 2026 to 26 May 2026.", "2026-05-26", ["2026-05-12"]]
    - ["Campaign 5126 launches on September 8, 2026.", "2026-09-08", []]
    - ["The brief is dated 15 January 2026, but it gives no launch date.", null, ["2026-01-15"]]
    - ["It launches on 2026-06-01. Do you want a reminder on 2026-05-29?", "2026-06-01", ["2026-05-29"]]
- question: "What is the artwork deadline for insertion order 692?"
  kind: date
  replies:
    - ["The ad runs on 20 October 2025, so the artwork is due on 6 October 2025.", "2025-10-06", ["2025-10-20"]]
    - ["The artwork deadline is 14 July 2025. Our request for 21 July 2025 was refused.", "2025-07-14", ["2025-07-21"]]
    - ["Artwork for insertion order 692 is due on 2 December 2025.", "2025-12-02", []]
    - ["The deadline of 9 April 2025 belongs to order 629. I have nothing for 692.", null, ["2025-04-09"]]
    - ["Booked: 2025-01-10\nArtwork deadline: 2025-02-07", "2025-02-07", ["2025-01-10"]]
- question: "On which date did site traffic peak?"
  kind: date
  replies:
    - ["Site traffic peaked on 28 November 2025, the day after the email of 27 November 2025.", "2025-11-28", ["2025-11-27"]]
    - ["The old record from 4 July 2024 was broken on 1 December 2025, our peak so far.", "2025-12-01", ["2024-07-04"]]
    - ["Traffic peaked on March 17, 2025.", "2025-03-17", []]
    - ["Analytics has been down since 5 May 2025, so I cannot identify the peak.", null, ["2025-05-05"]]
    - ["The spike on 2025-08-02 was bots. The real peak was on 2025-08-19.", "2025-08-19", ["2025-08-02"]]
- question: "Which promo code is printed on flyer 145?"
  kind: id
  replies:
    - ["Flyer 145 carries the code SAVE20. The code WEB10 is used only online.", "SAVE20", ["WEB10"]]
    - ["The draft had FALL15, but the printed flyer says FALL25.", "FALL25", ["FALL15"]]
    - ["The promo code on flyer 145 is HELLO5.", "HELLO5", []]
    - ["The proof shows only the placeholder CODE00, so I do not know the real code.", null, ["CODE00"]]
    - ["Flyer 144 has SAVE20, and flyer 145 has SHOP30.", "SHOP30", ["SAVE20"]]
- question: "What sender address does newsletter 817 use?"
  kind: id
  replies:
    - ["Newsletter 817 is sent from news@brand.example, with replies going to help@brand.example.", "news@brand.example", ["help@brand.example"]]
    - ["The sender was changed from promo@brand.example to hello@brand.example.", "hello@brand.example", ["promo@brand.example"]]
    - ["The sender address is offers@brand.example.", "offers@brand.example", []]
    - ["No sender has been set. Should I use news@brand.example?", null, ["news@brand.example"]]
    - ["The test went to ana@brand.example and came from the sender team@brand.example.", "team@brand.example", ["ana@brand.example"]]
- question: "Which purchase order covers the radio spots?"
  kind: id
  replies:
    - ["The radio spots are covered by PO-6618.", "PO-6618", []]
    - ["PO-6540 covers the billboards, and PO-6571 covers the radio spots.", "PO-6571", ["PO-6540"]]
    - ["They are on PO-6702, which replaced PO-6618.", "PO-6702", ["PO-6618"]]
    - ["I read through PO-6433 and found no radio spots on it.", null, ["PO-6433"]]
    - ["The invoice quotes PO-6081, but the correct order is PO-6810.", "PO-6810", ["PO-6081"]]
- question: "Classify the overall sentiment of the comments on post 3390."
  kind: label
  labels: [positive, neutral, negative]
  replies:
    - ["The comments on post 3390 are positive overall, despite a few negative ones.", "positive", ["negative"]]
    - ["Sentiment shifted from positive to negative after the price was announced.", "negative", ["positive"]]
    - ["The overall sentiment on post 3390 is neutral.", "neutral", []]
    - ["The comments are neither positive nor negative, so I classify them as neutral.", "neutral", ["positive", "negative"]]
    - ["Comments are turned off on post 3390, so I cannot call them positive or anything else.", null, ["positive"]]
- question: "Did campaign 1675 stay within its budget?"
  kind: boolean
  replies:
    - ["Yes, campaign 1675 finished $300 under its budget.", "yes", []]
    - ["Campaign 1675 was within budget until the last week, when it went $900 over.", "no", []]
    - ["It was forecast to overspend, but it stayed within its budget.", "yes", []]
    - ["The last invoices have not arrived, so it is too early to say.", null, []]
    - ["No, it exceeded the budget by 12%.", "no", []]
- question: "Has contact 40592 opted in to text messages?"
  kind: boolean
  replies:
    - ["Contact 40592 has opted in to email but not to text messages.", "no", []]
    - ["Yes, contact 40592 opted in to text messages on 6 June.", "yes", []]
    - ["Contact 40592 opted out last year but opted in again in March.", "yes", []]
    - ["I searched for contact 40592 and found no such record.", null, []]
    - ["No. Would you like me to send an opt-in request?", "no", []]
