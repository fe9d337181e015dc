# Model-written and model-labelled, with many worked-out figures. The rows are summaries of generated files.
- question: "net sales by site"
  sql: "SELECT site, SUM(netSales) AS net_sales, COUNT(*) AS days FROM cafe_daily GROUP BY 1 ORDER BY 2 DESC"
  columns: ["site", "net_sales", "days"]
  rows: [["Harbour St", 639257.49, 366], ["University", 572978.01, 366], ["Old Town", 526684.91, 366], ["Station Kiosk", 450249.09, 366]]
  answers:
    - "**Harbour St** is the strongest site, with 639,257 in net sales, about 29% of the 2.19M total. University (572,978) and Old Town (526,685) follow. Station Kiosk trails at 450,249, roughly {30%|42%} below Harbour St. All four traded on 366 days."
- question: "Does the weather affect covers?"
  sql: "SELECT weather, AVG(covers) AS avg_covers, COUNT(*) AS days FROM cafe_daily GROUP BY 1 ORDER BY 2 DESC"
  columns: ["weather", "avg_covers", "days"]
  rows: [["Rain", 214.339041, 292], ["Windy", 213.731884, 276], ["Cloudy", 212.633212, 548], ["Sunny", 211.123563, 348]]
  answers:
    - "**Not really.** Average covers range only from 211 on sunny days to 214 on rainy days, a gap of about 1.5%. If anything, wet days are slightly {busier|quieter} than sunny ones."
- question: "labour cost as a share of sales by site"
  sql: "SELECT site, SUM(labourCost) AS labour, SUM(netSales) AS sales, SUM(labourCost)/SUM(netSales) AS labour_ratio FROM cafe_daily GROUP BY 1 ORDER BY 4 DESC"
  columns: ["site", "labour", "sales", "labour_ratio"]
  rows: [["Station Kiosk", 149629.58, 450249.09, 0.332326], ["Old Town", 147581.23, 526684.91, 0.280208], ["University", 147592.17, 572978.01, 0.257588], ["Harbour St", 148133.88, 639257.49, 0.231728]]
  answers:
    - "Labour takes the biggest bite at **Station Kiosk (33.2% of sales)** and the smallest at Harbour St (23.2%), a 10-point gap.\n\nThe wage bill is nearly identical everywhere (about 148–150K per site), so the difference comes from sales. Across all four sites labour is {27.1%|29.4%} of sales."
- question: "Are we hitting our sales target?"
  sql: "SELECT SUM(netSales) AS actual, SUM(salesTarget) AS target, COUNT(*) FILTER (WHERE netSales>=salesTarget) AS days_hit, COUNT(*) AS days FROM cafe_daily"
  columns: ["actual", "target", "days_hit", "days"]
  rows: [[2189169.5, 2195500, 699, 1464]]
  answers:
    - "**Almost.** Net sales were 2,189,170 against a target of 2,195,500, so you are 6,330 (0.3%) {short|ahead}. The daily target was met on 699 of 1,464 site-days, or just under half."
- question: "food vs drink sales by quarter"
  sql: "SELECT date_trunc('quarter',tradingDate) AS quarter, SUM(foodSales) AS food, SUM(drinkSales) AS drinks FROM cafe_daily GROUP BY 1 ORDER BY 1"
  columns: ["quarter", "food", "drinks"]
  rows: [[2023-07-01, 244477.9, 314963.49], [2023-10-01, 245549.15, 311398.51], [2024-01-01, 234920.66, 299757.73], [2024-04-01, 233238.05, 304864.01]]
  answers:
    - "| Quarter | Food | Drinks | Total |\n|---|---|---|---|\n| Q3 2023 | 244,478 | 314,963 | 559,441 |\n| Q4 2023 | 245,549 | 311,399 | 556,948 |\n| Q1 2024 | 234,921 | 299,758 | 534,678 |\n| Q2 2024 | 233,238 | 304,864 | 538,102 |\n\nDrinks outsell food in every quarter and hold a steady 56–57% of sales. Both dipped in Q1 2024; {drinks recovered a little in Q2 while food slipped further|food recovered a little in Q2 while drinks slipped further}."
- question: "Why do people return things?"
  sql: "SELECT Reason, COUNT(*) AS returns FROM returns GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Reason", "returns"]
  rows: [["Too small", 312], ["Changed mind", 211], ["Not as described", 136], ["Too large", 127], ["Defective", 114], ["Wrong item sent", 106], ["Arrived late", 94]]
  answers:
    - "**Sizing is the main issue.** \"Too small\" is the top reason (312 returns, 28%), and together with \"Too large\" (127) fit accounts for 439 of 1,100 returns, or 40%. \"Changed mind\" is second with 211. Late delivery is the {least|most} common reason, at 94."
- question: "refunds by category"
  sql: "SELECT Category, SUM(\"Refund ($)\") AS refunds, COUNT(*) AS returns FROM returns GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Category", "refunds", "returns"]
  rows: [["Outerwear", 19646.16, 256], ["Footwear", 15031.76, 352], ["Bottoms", 8310.37, 262], ["Tops", 6178.15, 230]]
  answers:
    - "Refunds total **$49,166** across 1,100 returns.\n\n- **Outerwear:** $19,646 (256 returns, about $77 each)\n- **Footwear:** $15,032 (352 returns, about $43 each)\n- **Bottoms:** $8,310 (262 returns, about $32 each)\n- **Tops:** $6,178 (230 returns, about $27 each)\n\n{Footwear|Bottoms} has the most returns, but Outerwear costs the most, at 40% of all refunds."
- question: "how long after purchase do items come back?"
  sql: "SELECT AVG(date_diff('day',\"Purchase Date\",\"Return Date\")) AS avg_days, MEDIAN(date_diff('day',\"Purchase Date\",\"Return Date\")) AS median_days, MAX(date_diff('day',\"Purchase Date\",\"Return Date\")) AS max_days FROM returns"
  columns: ["avg_days", "median_days", "max_days"]
  rows: [[19.058182, 19.0, 36]]
  answers:
    - "Items come back after **about 19 days** on average, a little under three weeks. The median is also 19 days, and the longest gap was {36|46} days."
- question: "top 5 sellers by GMV"
  sql: "SELECT ShopName, SUM(GMV) AS gmv, COUNT(*) AS orders FROM transactions JOIN sellers USING (SellerID) GROUP BY 1 ORDER BY 2 DESC LIMIT 5"
  columns: ["ShopName", "gmv", "orders"]
  rows: [["Fox Studio", 12918.05, 152], ["Willow Studio", 9728.1, 101], ["Blue Door Studio", 6951.24, 64], ["Copper Studio", 6103.86, 72], ["Tidal Studio", 4960.26, 65]]
  answers:
    - "Fox Studio is the top seller with **12,918** in GMV from 152 orders, a third more than Willow Studio (9,728). Blue Door Studio (6,951), Copper Studio (6,104) and Tidal Studio (4,960) round out the top five. {Blue Door|Copper} Studio has the highest average order of the five, at about 109."
- question: "what's our take rate?"
  sql: "SELECT SUM(CommissionAmt) AS commission, SUM(GMV) AS gmv FROM transactions"
  columns: ["commission", "gmv"]
  rows: [[21191.36, 167050.66]]
  answers:
    - "Your take rate is **12.7%**: 21,191 in commission on 167,051 of GMV. Put differently, sellers keep about {87|78} of every 100 sold."
- question: "GMV by buyer country"
  sql: "SELECT BuyerCountry, SUM(GMV) AS gmv FROM transactions GROUP BY 1 ORDER BY 2 DESC"
  columns: ["BuyerCountry", "gmv"]
  rows: [["United States", 55922.58], ["United Kingdom", 33072.43], ["Australia", 28903.58], ["Germany", 25838.18], ["Canada", 23313.89]]
  answers:
    - "The **US** is the largest market at 55.9K, a third of the 167.1K total. The UK is next (33.1K, 20%), then Australia (28.9K), Germany (25.8K) and Canada (23.3K). The top two markets together account for {just over half|about two thirds} of GMV."
- question: "dispute rate by category"
  sql: "SELECT Category, COUNT(*) AS txns, SUM(Disputed::INT) AS disputed, ROUND(100.0*AVG(Disputed::INT),1) AS dispute_pct FROM transactions GROUP BY 1 ORDER BY 4 DESC"
  columns: ["Category", "txns", "disputed", "dispute_pct"]
  rows: [["Jewelry", 570, 38, 6.7], ["Home Decor", 312, 19, 6.1], ["Art Prints", 283, 16, 5.7], ["Toys", 234, 12, 5.1], ["Clothing", 275, 14, 5.1], ["Stationery", 226, 11, 4.9]]
  answers:
    - "Jewelry has the highest dispute rate, **6.7%** (38 of 570), and Stationery the lowest at 4.9%. Overall, 110 of 1,900 transactions (5.8%) were disputed. The counts are small (11 to 38 disputes per category), so the {1.8|2.8}-point spread may well be noise."
- question: "units sold in August, September and October"
  sql: "SELECT SUM(\"Units Sold Aug\") AS aug, SUM(\"Units Sold Sep\") AS sep, SUM(\"Units Sold Oct\") AS oct FROM stock"
  columns: ["aug", "sep", "oct"]
  rows: [[133005, 126329, 144465]]
  answers:
    - "- August: 133,005 units\n- September: 126,329 (−5.0%)\n- October: 144,465 ({+14.4%|+11.4%})\n\nOctober was the best month, 8.6% above August. The three months add up to 403,799 units."
- question: "stock value by aisle"
  sql: "SELECT Aisle, SUM(\"On Hand\"*\"Cost [EUR]\") AS stock_value_eur, COUNT(*) AS skus FROM stock GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Aisle", "stock_value_eur", "skus"]
  rows: [["Pantry", 64464.84, 90], ["Snacks", 63646.84, 90], ["Toiletries", 63645.0, 90], ["Cleaning", 61017.81, 90], ["Drinks", 59835.47, 90]]
  answers:
    - "Stock is worth **€312,610** at cost and is spread very evenly: each of the five aisles has 90 SKUs and holds between 19% and 21% of the value. Pantry is the largest (€64,465) and {Drinks|Cleaning} the smallest (€59,835)."
- question: "expenses claimed by department"
  sql: "SELECT dept, SUM(claimed_amt) AS claimed, COUNT(DISTINCT emp_id) AS employees FROM expense_claims JOIN employees USING (emp_id) GROUP BY 1 ORDER BY 2 DESC"
  columns: ["dept", "claimed", "employees"]
  rows: [["Marketing", 54916.81, 8], ["Support", 50366.11, 10], ["Sales", 45444.15, 8], ["Engineering", 45160.86, 7], ["Finance", 41240.85, 7]]
  answers:
    - "Marketing claimed the most, **54,917**, and also has the highest spend per head (about 6,865 across 8 people). Support is second in total (50,366), but with 10 employees it is the {lowest|highest} per head at about 5,037. Finance claimed the least overall (41,241)."
- question: "claims by status"
  sql: "SELECT status, COUNT(*) AS claims, SUM(claimed_amt) AS amount FROM expense_claims GROUP BY 1 ORDER BY 2 DESC"
  columns: ["status", "claims", "amount"]
  rows: [["reimbursed", 1035, 155356.08], ["approved", 200, 27655.24], ["rejected", 186, 29627.61], ["pending", 179, 24489.85]]
  answers:
    - "Of 1,600 claims, **1,035 (65%) have been reimbursed**, worth 155,356. Another 379 are still open (200 approved but unpaid and 179 pending), totalling {52,145|57,283}. The remaining 186 were rejected, a rejection rate of 11.6%."
- question: "biggest single expense claim"
  sql: "SELECT full_name, category, expense_date, claimed_amt FROM expense_claims JOIN employees USING (emp_id) ORDER BY claimed_amt DESC LIMIT 3"
  columns: ["full_name", "category", "expense_date", "claimed_amt"]
  rows: [["Dev Marsh", "Airfare", 2024-01-24, 990.34], ["Ben Okoye", "Airfare", 2024-06-09, 988.6], ["Dev Marsh", "Hotel", 2024-06-02, 984.24]]
  answers:
    - "The largest claim was **990.34** for airfare, made by {Dev Marsh|Ben Okoye} on 24 January 2024. The next two were within 7 of it: 988.60 (Ben Okoye, airfare) and 984.24 (Dev Marsh again, hotel)."
- question: "claims paid vs claimed by cause"
  sql: "SELECT Cause, SUM(AmountClaimed) AS claimed, SUM(AmountPaid) AS paid FROM claims GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Cause", "claimed", "paid"]
  rows: [["Accidental Damage", 638327.4, 329477.35], ["Flood", 351002.54, 176616.11], ["Storm", 335982.83, 172304.97], ["Theft", 325666.39, 153624.19], ["Fire", 267732.88, 113472.3], ["Vandalism", 206650.84, 112403.86]]
  answers:
    - "You have paid **1.06M of 2.13M claimed**, almost exactly half.\n\n| Cause | Claimed | Paid | Paid % |\n|---|---|---|---|\n| Accidental Damage | 638,327 | 329,477 | 52% |\n| Flood | 351,003 | 176,616 | 50% |\n| Storm | 335,983 | 172,305 | 51% |\n| Theft | 325,666 | 153,624 | 47% |\n| Fire | 267,733 | 113,472 | 42% |\n| Vandalism | 206,651 | 112,404 | 54% |\n\n{Fire|Theft} has the lowest payout ratio. Weather (flood plus storm) adds up to 687K claimed, more than accidental damage."
- question: "average premium by product line"
  sql: "SELECT ProductLine, AVG(AnnualPremium) AS avg_premium, COUNT(*) AS policies FROM policies GROUP BY 1 ORDER BY 2 DESC"
  columns: ["ProductLine", "avg_premium", "policies"]
  rows: [["Motor", 2354.472629, 350], ["Commercial", 2300.680179, 168], ["Landlord", 2280.031117, 179], ["Home", 2257.898424, 203]]
  answers:
    - "Premiums are similar across lines, all within about 100 of each other: Motor is highest at **2,354** and Home lowest at 2,258. Motor is also the biggest line, with 350 of the 900 policies. The average across the whole book is about {2,308|2,408}."
- question: "which appeals met their target?"
  sql: "SELECT appeal_name, target_gbp, SUM(gift_value) AS raised FROM gifts JOIN appeals USING (appeal_id) GROUP BY 1,2 ORDER BY 3 DESC"
  columns: ["appeal_name", "target_gbp", "raised"]
  rows: [["Winter Shelter", 60000, 35340.25], ["Food Bank", 25000, 28692.57], ["New Minibus", 15000, 16379.27], ["Youth Mentoring", 30000, 13734.63], ["Roof Repair", 12000, 11583.26], ["Community Garden", 22000, 10403.32]]
  answers:
    - "**{Two|Three} of the six appeals met their target:** Food Bank (£28,693 against £25,000, 115%) and New Minibus (£16,379 against £15,000, 109%). Roof Repair came close, just £417 short. Winter Shelter raised the most (£35,340) but reached only 59% of its £60,000 goal, and Youth Mentoring and Community Garden are both below 50%."
- question: "donations by year"
  sql: "SELECT year(received_on) AS year, SUM(gift_value) AS total, COUNT(*) AS gifts, COUNT(DISTINCT donor_id) AS donors FROM gifts GROUP BY 1 ORDER BY 1"
  columns: ["year", "total", "gifts", "donors"]
  rows: [[2022, 41203.59, 483, 223], [2023, 40347.16, 519, 231], [2024, 34582.55, 498, 226]]
  answers:
    - "Giving has fallen two years running: from 41,204 in 2022 to 40,347 in 2023 (−2.1%) and **34,583 in 2024** (−14.3%). Donor numbers are stable (223–231), so the drop comes from smaller gifts: the average went from about 85 to {69|62}."
- question: "typical gift size"
  sql: "SELECT AVG(gift_value) AS mean_gift, MEDIAN(gift_value) AS median_gift, MIN(gift_value) AS smallest, MAX(gift_value) AS largest, COUNT(*) AS gifts FROM gifts"
  columns: ["mean_gift", "median_gift", "smallest", "largest", "gifts"]
  rows: [[77.4222, 33.88, 5.0, 2312.93, 1500]]
  answers:
    - "The typical (median) gift is **33.88**. The mean is {more than twice|more than three times} that, 77.42, because a few large gifts pull it up: the 1,500 gifts range from 5 to 2,313."
- question: "pipeline by stage"
  sql: "SELECT Stage, COUNT(*) AS deals, SUM(Amount) AS amount FROM opportunities GROUP BY 1 ORDER BY 3 DESC"
  columns: ["Stage", "deals", "amount"]
  rows: [["Closed Lost", 497, 21222730], ["Closed Won", 280, 13294800], ["Discovery", 68, 3228920], ["Demo", 40, 1756790], ["Negotiation", 37, 1628290], ["Proposal", 28, 1362270]]
  answers:
    - "The open pipeline is **173 deals worth 7.98M**:\n\n- Discovery: 68 deals, 3.23M\n- Demo: 40 deals, 1.76M\n- Proposal: 28 deals, 1.36M\n- Negotiation: 37 deals, 1.63M\n\nAmong closed deals, 280 were won (13.3M) and 497 lost (21.2M), a win rate of {36%|44%}."
- question: "win rate by owner"
  sql: "SELECT \"Opportunity Owner\" AS owner, COUNT(*) FILTER (WHERE Stage='Closed Won') AS won, COUNT(*) AS closed, AVG((Stage='Closed Won')::INT) AS win_rate FROM opportunities WHERE Stage LIKE 'Closed%' GROUP BY 1 ORDER BY 4 DESC"
  columns: ["owner", "won", "closed", "win_rate"]
  rows: [["Tom Becker", 56, 137, 0.408759], ["Sam Okafor", 43, 114, 0.377193], ["Priya Nair", 81, 224, 0.361607], ["Wei Zhang", 36, 102, 0.352941], ["Lucia Romero", 35, 102, 0.343137], ["Hannah Cole", 29, 98, 0.295918]]
  answers:
    - "**Tom Becker** has the best win rate, 40.9% (56 of 137), about 11 points ahead of Hannah Cole, who is last at 29.6%. Priya Nair won the most deals (81), at a rate in line with the team's 36.0%. {Wei Zhang and Lucia Romero|Wei Zhang and Sam Okafor} each closed 102 deals."
- question: "why are we losing deals"
  sql: "SELECT \"Loss Reason\", COUNT(*) AS deals, SUM(Amount) AS lost_value FROM opportunities WHERE Stage='Closed Lost' GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Loss Reason", "deals", "lost_value"]
  rows: [["Price", 182, 7785060], ["No Decision", 117, 4863440], ["Competitor", 102, 4627830], ["Missing Feature", 96, 3946400]]
  answers:
    - "**Price** is the top reason, behind 182 of 497 lost deals (37%) and 7.8M of lost value. \"No Decision\" comes next (117 deals, 4.9M). Only about one in {five|three} losses went to a competitor, and 96 were down to a missing feature."
- question: "first reply time by channel"
  sql: "SELECT channel, AVG(firstReplyMins) AS avg_mins, MEDIAN(firstReplyMins) AS median_mins FROM tickets GROUP BY 1 ORDER BY 2"
  columns: ["channel", "avg_mins", "median_mins"]
  rows: [["web form", 75.576792, 58.0], ["chat", 82.441103, 60.0], ["phone", 83.050473, 63.0], ["email", 85.700434, 67.0]]
  answers:
    - "Web form tickets get the quickest first reply (**76 minutes** on average) and email the slowest (86 minutes), with chat and phone in between at 82–83. Medians are around an hour everywhere and sit well {below|above} the means, which suggests a tail of slow replies."
- question: "SLA breach rate by priority"
  sql: "SELECT priority, COUNT(*) AS tickets, SUM(slaBreached::INT) AS breached FROM tickets GROUP BY 1 ORDER BY 2 DESC"
  columns: ["priority", "tickets", "breached"]
  rows: [["normal", 664, 62], ["low", 406, 37], ["high", 343, 34], ["urgent", 287, 26]]
  answers:
    - "The breach rate is about 9–10% whatever the priority:\n\n| Priority | Tickets | Breached | Rate |\n|---|---|---|---|\n| Urgent | 287 | 26 | 9.1% |\n| High | 343 | 34 | 9.9% |\n| Normal | 664 | 62 | {9.3%|8.3%} |\n| Low | 406 | 37 | 9.1% |\n| **All** | **1,700** | **159** | **9.4%** |"
- question: "CSAT distribution"
  sql: "SELECT csat, COUNT(*) AS tickets FROM tickets GROUP BY 1 ORDER BY 1"
  columns: ["csat", "tickets"]
  rows: [[1, 112], [2, 127], [3, 132], [4, 146], [5, 250], [null, 933]]
  answers:
    - "Only 767 of 1,700 tickets (45%) were rated. Among those, 5 is the most common score (250, or 33%), and **52% gave a 4 or 5**, while {31%|24%} gave a 1 or 2. The average score is about 3.4."
- question: "tickets by day of week"
  sql: "SELECT dayname(createdAt) AS day, COUNT(*) AS tickets FROM tickets GROUP BY 1 ORDER BY 2 DESC"
  columns: ["day", "tickets"]
  rows: [["Thursday", 263], ["Tuesday", 254], ["Friday", 253], ["Wednesday", 242], ["Saturday", 237], ["Sunday", 233], ["Monday", 218]]
  answers:
    - "Thursday is the busiest day (**263 tickets**) and Monday the quietest (218). Weekends are barely slower than weekdays: Saturday and Sunday together bring {470|490} tickets, 28% of the total."
- question: "conversion rate by device"
  sql: "SELECT \"Device Category\", SUM(Sessions) AS sessions, SUM(Transactions) AS transactions, 100.0*SUM(Transactions)/SUM(Sessions) AS conv_pct FROM site_traffic GROUP BY 1 ORDER BY 4 DESC"
  columns: ["Device Category", "sessions", "transactions", "conv_pct"]
  rows: [["tablet", 61406, 1192, 1.941178], ["mobile", 396126, 7685, 1.940039], ["desktop", 303589, 5714, 1.88215]]
  answers:
    - "Conversion is almost the same on every device: **1.94%** on both tablet and mobile, and 1.88% on desktop. Mobile matters most by volume, with 52% of sessions and 7,685 transactions. The site-wide rate is {1.92%|2.12%}."
- question: "monthly revenue"
  sql: "SELECT strftime(Date,'%Y-%m') AS month, SUM(\"Revenue (£)\") AS revenue FROM site_traffic GROUP BY 1 ORDER BY 1"
  columns: ["month", "revenue"]
  rows: [["2024-01", 225156.59], ["2024-02", 239072.32], ["2024-03", 270546.95], ["2024-04", 288896.94]]
  answers:
    - "Revenue rose every month, from £225K in January to **£289K in April**, up 28% overall. The biggest jump came in {March|April} (+£31K, or 13%). The four months total £1.02M."
- question: "show me the funnel"
  sql: "SELECT SUM(Sessions) AS sessions, SUM(\"Add to Carts\") AS add_to_carts, SUM(Transactions) AS transactions FROM site_traffic"
  columns: ["sessions", "add_to_carts", "transactions"]
  rows: [[761121, 65260, 14591]]
  answers:
    - "761,121 sessions → 65,260 add-to-carts (8.6%) → 14,591 transactions (22.4% of carts).\n\nEnd to end, **1.9%** of sessions convert, about one in 52. Roughly {78%|68%} of carts are abandoned."
- question: "average wait by queue"
  sql: "SELECT Queue, AVG(\"Wait (sec)\") AS avg_wait_sec, COUNT(*) AS calls FROM Calls GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Queue", "avg_wait_sec", "calls"]
  rows: [["Billing", 131.299854, 687], ["Tech Support", 126.56927, 397], ["Sales", 125.822086, 326], ["Cancellations", 122.679443, 287], ["Complaints", 122.035573, 253]]
  answers:
    - "Callers wait a little over two minutes in every queue. Billing is the longest at **2 min 11 s** and also the busiest (687 calls); Complaints is the shortest at 2 min 2 s. The difference is only {9|19} seconds."
- question: "when are we busiest?"
  sql: "SELECT hour(\"Call Start\") AS hour, COUNT(*) AS calls FROM Calls GROUP BY 1 ORDER BY 1"
  columns: ["hour", "calls"]
  rows: [[8, 172], [9, 200], [10, 200], [11, 218], [12, 193], [13, 192], [14, 213], [15, 186], [16, 192], [17, 184]]
  answers:
    - "The peak hour is **11:00–12:00** with 218 calls, with a second peak at 2 pm (213). The first hour of the day, 8 am, is the quietest ({172|184}). Otherwise volume is pretty flat, at around 195 calls per hour slot."
- question: "average handle time"
  sql: "SELECT AVG(\"Talk (sec)\") AS talk_sec, AVG(\"Wrap (sec)\") AS wrap_sec FROM Calls"
  columns: ["talk_sec", "wrap_sec"]
  rows: [[469.397708, 78.809169]]
  answers:
    - "Average handle time is **548 seconds (about 9.1 minutes)**: 469 seconds of talk plus 79 seconds of wrap-up. Wrap-up makes up {14%|21%} of the total."
- question: "engagement by network"
  sql: "SELECT Network, COUNT(*) AS posts, SUM(Likes+Comments+Shares) AS engagements, SUM(Reach) AS reach FROM posts GROUP BY 1 ORDER BY 3 DESC"
  columns: ["Network", "posts", "engagements", "reach"]
  rows: [["Instagram", 286, 215234, 5014825], ["Facebook", 217, 166319, 3860973], ["LinkedIn", 147, 147854, 3198054], ["TikTok", 130, 115996, 2692567]]
  answers:
    - "Instagram generates the most engagement (**215K** from 286 posts), but LinkedIn works hardest: about 1,006 engagements per post, compared with 753 on Instagram, and the best engagement rate at 4.6% of reach. The other three networks all sit at about {4.3%|3.4%}."
- question: "Does boosting help reach?"
  sql: "SELECT Boosted, COUNT(*) AS posts, AVG(Reach) AS avg_reach, AVG(Likes) AS avg_likes FROM posts GROUP BY 1"
  columns: ["Boosted", "posts", "avg_reach", "avg_likes"]
  rows: [["No", 644, 16212.824534, 581.756211], ["Yes", 136, 31804.117647, 1181.014706]]
  answers:
    - "**Yes.** Boosted posts reach 31,804 people on average, nearly twice the 16,213 of organic posts, and they collect about double the likes (1,181 vs 582). Only {17%|27%} of posts (136 of 780) were boosted."
- question: "stock on hand by warehouse"
  sql: "SELECT warehouse, SUM(qty_on_hand) AS on_hand, SUM(qty_reserved) AS reserved FROM stock GROUP BY 1 ORDER BY 2 DESC"
  columns: ["warehouse", "on_hand", "reserved"]
  rows: [["Leeds", 87966, 16391], ["Bristol", 80393, 14911], ["Glasgow", 76538, 14761]]
  answers:
    - "There are **244,897 units** on hand: 87,966 in Leeds, 80,393 in Bristol and 76,538 in Glasgow. About 19% is reserved at each site, leaving {198,834|189,834} available."
- question: "supplier lead times"
  sql: "SELECT supplier_name, country, lead_time_days FROM suppliers ORDER BY 3 DESC"
  columns: ["supplier_name", "country", "lead_time_days"]
  rows: [["Pearl River Supply", "China", 55], ["Jinhai Trading", "China", 48], ["Corvo Components", "Italy", 18], ["Hanse Technik", "Germany", 14], ["Rhein Werkzeug", "Germany", 12], ["Ashby & Sons", "UK", 7], ["Marlow Industrial", "UK", 5], ["Delta Fixings", "UK", 4]]
  answers:
    - "Lead times follow geography. The two Chinese suppliers are by far the slowest (48–55 days, or seven to eight weeks), the three in continental Europe take 12–18 days, and the three UK suppliers deliver within a week. **{Delta Fixings|Marlow Industrial}** is the fastest."
- question: "maintenance cost by type"
  sql: "SELECT WO_TYPE, SUM(LABOR_COST) AS labor, SUM(PARTS_COST) AS parts, COUNT(*) AS work_orders FROM WORK_ORDERS GROUP BY 1 ORDER BY 2 DESC"
  columns: ["WO_TYPE", "labor", "parts", "work_orders"]
  rows: [["Preventive", 162471.0, 102025.82, 524], ["Corrective", 92057.6, 61222.35, 294], ["Inspection", 82956.0, 55413.51, 269], ["Breakdown", 66253.2, 232918.08, 213]]
  answers:
    - "**Breakdowns cost the most**, 299,171 in total, despite being the least frequent type (213 work orders). That is about 1,405 per job versus 505 for preventive work, and parts make up {78%|58%} of it. Preventive maintenance totals 264,497, corrective 153,280 and inspections 138,370."
- question: "downtime by plant"
  sql: "SELECT PLANT, SUM(DOWNTIME_HRS) AS downtime_hrs FROM WORK_ORDERS JOIN ASSETS USING (ASSET_ID) GROUP BY 1 ORDER BY 2 DESC"
  columns: ["PLANT", "downtime_hrs"]
  rows: [["Toledo", 2228.5], ["Dayton", 1566.5], ["Akron", 1042.3]]
  answers:
    - "Toledo lost the most time: **2,228.5 hours**, 46% of the 4,837 total and more than double Akron's 1,042. Dayton sits in between at 1,566.5 hours, {662|562} fewer than Toledo."
- question: "energy use and cost by fuel"
  sql: "SELECT fuel, SUM(usage_kwh) AS kwh, SUM(billed_gbp) AS cost, SUM(co2_kg) AS co2_kg FROM readings JOIN meters USING (meter_ref) GROUP BY 1 ORDER BY 2 DESC"
  columns: ["fuel", "kwh", "cost", "co2_kg"]
  rows: [["Electricity", 9419284, 2476036.67, 1949792.1], ["Gas", 5704096, 430218.11, 1043849.3]]
  answers:
    - "Electricity is 62% of usage (9.4 GWh) but **85% of cost** (£2.48M), because it costs about 26p per kWh against 7.5p for gas. Gas used 5.7 GWh and cost £430K. Combined emissions were about {2,994|3,494} tonnes of CO₂."
- question: "usage by year and fuel"
  sql: "SELECT year(period) AS year, fuel, SUM(usage_kwh) AS kwh FROM readings JOIN meters USING (meter_ref) GROUP BY 1,2 ORDER BY 1,2"
  columns: ["year", "fuel", "kwh"]
  rows: [[2022, "Electricity", 3380831], [2022, "Gas", 2056380], [2023, "Electricity", 3227291], [2023, "Gas", 1985343], [2024, "Electricity", 2811162], [2024, "Gas", 1662373]]
  answers:
    - "Usage of both fuels has fallen each year.\n\n| Year | Electricity (kWh) | Gas (kWh) |\n|---|---|---|\n| 2022 | 3,380,831 | 2,056,380 |\n| 2023 | 3,227,291 | 1,985,343 |\n| 2024 | 2,811,162 | 1,662,373 |\n\nBetween 2022 and 2024 electricity fell 16.9% and gas {19.2%|12.9%}. Total usage went from 5.44M to 4.47M kWh, with most of the drop in 2024."
- question: "utilisation by level"
  sql: "SELECT userLevel, SUM(hoursLogged) AS hours, SUM(hoursLogged) FILTER (WHERE isBillable) AS billable_hours FROM timeEntries GROUP BY 1 ORDER BY 2 DESC"
  columns: ["userLevel", "hours", "billable_hours"]
  rows: [["Manager", 2151.0, 1622.25], ["Senior", 1972.75, 1416.5], ["Partner", 1962.0, 1443.5], ["Associate", 1899.5, 1504.5]]
  answers:
    - "{Associates|Managers} have the highest utilisation at **79.2%**, followed by Managers (75.4%), Partners (73.6%) and Seniors (71.8%). Firm-wide, 5,987 of 7,985 hours were billable, or 75%."
- question: "do girls do better than boys?"
  sql: "SELECT Sex, AVG(Maths) AS maths, AVG(English) AS english, AVG(Science) AS science, COUNT(*) AS pupils FROM results GROUP BY 1"
  columns: ["Sex", "maths", "english", "science", "pupils"]
  rows: [["Boy", 64.6275, 64.0335, 60.273, 200], ["Girl", 65.0, 65.4375, 62.0655, 200]]
  answers:
    - "**Slightly, in all three subjects.** Girls lead by 1.8 points in science (62.1 vs 60.3), 1.4 in English (65.4 vs 64.0) and just 0.4 in maths (65.0 vs 64.6). The gap is widest in {science|English}. Each group has 200 pupils."
- question: "is attendance related to maths scores?"
  sql: "SELECT corr(\"Attendance %\", Maths) AS correlation, COUNT(*) AS pupils FROM results"
  columns: ["correlation", "pupils"]
  rows: [[-0.016136, 400]]
  answers:
    - "**No.** Across 400 pupils the correlation between attendance and maths score is {−0.02|−0.20}, which is effectively zero. Anything under about 0.1 is usually treated as negligible."
- question: "appointment outcomes"
  sql: "SELECT Outcome, COUNT(*) AS appointments FROM Appointments GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Outcome", "appointments"]
  rows: [["Attended", 1457], ["Did Not Attend", 173], ["Cancelled by Patient", 163], ["Cancelled by Clinic", 107]]
  answers:
    - "About three-quarters of the 1,900 appointments were attended (**1,457, 76.7%**). 173 (9.1%) were no-shows, and 270 (14.2%) were cancelled, more often by {the patient (163) than by the clinic (107)|the clinic (163) than by the patient (107)}."
- question: "waiting room time by surgery"
  sql: "SELECT Surgery, ROUND(AVG(WaitingRoomMins),1) AS avg_wait FROM Appointments GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Surgery", "avg_wait"]
  rows: [["Oakfield", 16.6], ["Riverside", 16.6], ["Hill Street", 16.5]]
  answers:
    - "There is essentially no difference: patients wait **16.6 minutes** at both Oakfield and Riverside and {16.5|15.6} at Hill Street."
- question: "days to issue a permit by type"
  sql: "SELECT permit_type, AVG(date_diff('day',applied_dt,issued_dt)) AS avg_days, COUNT(issued_dt) AS issued FROM permits GROUP BY 1 ORDER BY 2 DESC"
  columns: ["permit_type", "avg_days", "issued"]
  rows: [["New Construction", 59.443182, 88], ["Roofing", 22.307692, 104], ["Solar", 22.158537, 82], ["Electrical", 20.944882, 127], ["Remodel", 20.419512, 205], ["Demolition", 19.719298, 57], ["Plumbing", 19.330508, 118]]
  answers:
    - "**New Construction** is the outlier, at 59 days (about two months), nearly three times as long as anything else. The other six types all take around three weeks, from 19.3 days for Plumbing to 22.3 for {Roofing|Solar}."
- question: "permits and fees by ward"
  sql: "SELECT ward, COUNT(*) AS permits, SUM(fees_paid) AS fees FROM permits GROUP BY 1 ORDER BY 1"
  columns: ["ward", "permits", "fees"]
  rows: [["Downtown", 361, 473614.7], ["Highland", 212, 289801.7], ["Lansing", 161, 178821.45], ["Morningside", 163, 172587.93], ["Northgate", 156, 269305.95], ["Sunnyslope", 147, 160889.42]]
  answers:
    - "Downtown leads on both counts, with **361 permits** (30%) and 473,615 in fees. Highland is second. Northgate stands out: it is only fifth by permits (156) yet {third|second} by fees (269,306), about 1,726 per permit against an average of 1,288."
- question: "average PM2.5 by month"
  sql: "SELECT month(Date) AS month, ROUND(AVG(\"PM2.5 (ug/m3)\"),1) AS pm25 FROM readings GROUP BY 1 ORDER BY 1"
  columns: ["month", "pm25"]
  rows: [[1, 16.1], [2, 15.4], [3, 14.2], [4, 13.2], [5, 11.2], [6, 10.4], [7, 11.1], [8, 11.0], [9, 13.3], [10, 14.6], [11, 14.8], [12, 16.4]]
  answers:
    - "PM2.5 is clearly seasonal. It peaks in winter (**16.4 µg/m³ in December**, 16.1 in January) and bottoms out in {June|August} at 10.4. From May through August it stays below 11.5, about 30% lower than the winter months."
- question: "NO2 by station"
  sql: "SELECT \"Station Name\", \"Site Type\", AVG(\"NO2 (ug/m3)\") AS no2 FROM readings JOIN stations USING (\"Station ID\") GROUP BY 1,2 ORDER BY 3 DESC"
  columns: ["Station Name", "Site Type", "no2"]
  rows: [["Market Street", "Roadside", 43.729589], ["Abbeydale Road", "Roadside", 38.437534], ["Tinsley", "Industrial", 30.749041], ["Bootham", "Background", 17.023836], ["Roundhay Park", "Background", 14.797808]]
  answers:
    - "The two roadside stations have the highest NO2: Market Street (**43.7 µg/m³**) and Abbeydale Road (38.4). Industrial Tinsley averages 30.8, and the background sites are far cleaner at 15–17. Market Street is about {three|four} times Roundhay Park."
- question: "is there a home advantage?"
  sql: "SELECT Result, COUNT(*) AS matches FROM matches GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Result", "matches"]
  rows: [["H", 216], ["D", 157], ["A", 155]]
  answers:
    - "**Yes.** Home teams won 216 of 528 matches (41%), while away teams won {155 (29%)|175 (33%)}; the other 157 were drawn. That is about 1.4 home wins for every away win."
- question: "goals per game by season"
  sql: "SELECT Season, AVG(HomeGoals+AwayGoals) AS goals_per_game, AVG(Attendance) AS avg_attendance FROM matches GROUP BY 1 ORDER BY 1"
  columns: ["Season", "goals_per_game", "avg_attendance"]
  rows: [["2020/21", 2.037879, 10954.19697], ["2021/22", 2.189394, 10916.69697], ["2022/23", 2.219697, 10816.628788], ["2023/24", 2.371212, 10867.333333]]
  answers:
    - "Scoring has risen every season, from 2.04 goals per game in 2020/21 to **2.37 in 2023/24** (+16%). Attendance has hardly moved, staying just under 11,000; it was highest in {2020/21|2023/24}."
- question: "margin by category"
  sql: "SELECT category, SUM(qty*unit_price) AS revenue, SUM(qty*(unit_price-unit_cost)) AS profit FROM order_lines JOIN products USING (sku) GROUP BY 1 ORDER BY 2 DESC"
  columns: ["category", "revenue", "profit"]
  rows: [["Furniture", 461315.5, 130909.72], ["Ink & Toner", 128841.0, 49935.12], ["Paper", 48483.65, 16014.95], ["Cleaning", 24450.2, 9387.85], ["Stationery", 13246.6, 5501.77]]
  answers:
    - "Furniture brings in the most profit (130,910, 62% of the total) but has the **thinnest margin, 28.4%**. Stationery is the opposite: the smallest category, with the best margin at 41.5%. Ink & Toner (38.8%), Cleaning (38.4%) and Paper ({33.0%|36.0%}) fall in between. The overall margin is 31.3%."
- question: "best selling coffees"
  sql: "SELECT coffeeName, SUM(lbs) AS lbs, SUM(amount) AS revenue FROM sales JOIN coffees USING (coffeeId) GROUP BY 1 ORDER BY 3 DESC"
  columns: ["coffeeName", "lbs", "revenue"]
  rows: [["House Espresso", 17810, 187005.0], ["Yirgacheffe", 6750, 101250.0], ["Huila", 7285, 89241.25], ["Morning Blend", 8590, 83752.5], ["Nyeri AA", 4275, 73743.75], ["Antigua", 5630, 73190.0], ["Night Owl", 5210, 66427.5], ["Mandheling", 4915, 66352.5]]
  answers:
    - "**House Espresso** is the clear best seller: 17,810 lb and $187,005, a quarter of revenue. Yirgacheffe is second by revenue ($101,250), although {Morning Blend|Huila} is second by weight. Nyeri AA sells the fewest pounds but earns the most per pound ($17.25)."
- question: "web vs store units by pet"
  sql: "SELECT Pet, SUM(\"Units Web\") AS web, SUM(\"Units Store\") AS store FROM product_range GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Pet", "web", "store"]
  rows: [["Dog", 62646, 41213], ["Cat", 55749, 40876], ["Rabbit", 55335, 39367]]
  answers:
    - "Web outsells stores for every pet type, 173,730 units to 121,456 overall (59% online). Dog products are the most web-heavy at 60%, while cat and rabbit are both about 58%. Store volumes are {similar across the three, at 39–41K|similar across the three, at 43–45K}."
- question: "revenue by store"
  sql: "SELECT store_location, SUM(transaction_qty*unit_price) AS revenue, COUNT(*) AS transactions FROM coffee_shop_sales GROUP BY 1 ORDER BY 2 DESC"
  columns: ["store_location", "revenue", "transactions"]
  rows: [["Astoria", 4590.2, 706], ["Park Slope", 4430.2, 653], ["Lower Manhattan", 3958.75, 641]]
  answers:
    - "Astoria is on top with **$4,590**, just $160 ahead of Park Slope ($4,430); Lower Manhattan took $3,959. Park Slope has the {highest|lowest} average ticket, $6.78 versus $6.50 in Astoria and $6.18 in Lower Manhattan."
- question: "how do churned customers differ?"
  sql: "SELECT Attrition_Flag, COUNT(*) AS customers, AVG(Customer_Age) AS age, AVG(Credit_Limit) AS credit_limit, AVG(Total_Revolving_Bal) AS revolving_balance, AVG(Contacts_Count_12_mon) AS contacts FROM BankChurners GROUP BY 1"
  columns: ["Attrition_Flag", "customers", "age", "credit_limit", "revolving_balance", "contacts"]
  rows: [["Attrited Customer", 255, 47.478431, 9962.894118, 1008.352941, 2.843137], ["Existing Customer", 1345, 47.512268, 10289.29145, 1022.490706, 2.926394]]
  answers:
    - "They barely differ. The 255 churned customers (15.9% of 1,600) are the same age as those who stayed (47.5), with a slightly {lower|higher} credit limit (9,963 vs 10,289), a similar revolving balance (1,008 vs 1,022) and about as many contacts (2.8 vs 2.9)."
- question: "customers by income band"
  sql: "SELECT Income_Category, COUNT(*) AS customers FROM BankChurners GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Income_Category", "customers"]
  rows: [["Less than $40K", 481], ["$40K - $60K", 298], ["$80K - $120K", 232], ["$60K - $80K", 222], ["Unknown", 184], ["$120K +", 183]]
  answers:
    - "The largest group earns **under $40K** (481 customers, 30%). Next are $40K–$60K (298), $80K–$120K (232) and $60K–$80K (222). Only 183 earn $120K or more, and income is unknown for {11.5%|15.5%}. Nearly half earn less than $60K."
- question: "sales by region"
  sql: "SELECT SUM(NA_Sales) AS na, SUM(EU_Sales) AS eu, SUM(JP_Sales) AS jp, SUM(Other_Sales) AS other, SUM(Global_Sales) AS global_sales FROM vgsales"
  columns: ["na", "eu", "jp", "other", "global_sales"]
  rows: [[406.02, 271.81, 102.37, 70.9, 851.1]]
  answers:
    - "North America accounts for nearly half of global sales: **406.0 of 851.1** (47.7%). Europe follows with 271.8 (31.9%), then Japan with 102.4 (12.0%) and the rest of the world with 70.9 (8.3%). North America sells about {four|five} times as much as Japan."
- question: "average price by class and ticket type"
  sql: "SELECT \"Ticket Class\", \"Ticket Type\", AVG(Price) AS avg_price FROM railway GROUP BY 1,2 ORDER BY 1,3"
  columns: ["Ticket Class", "Ticket Type", "avg_price"]
  rows: [["First Class", "Advance", 38.982759], ["First Class", "Off-Peak", 51.517857], ["First Class", "Anytime", 86.272727], ["Standard", "Advance", 19.643599], ["Standard", "Off-Peak", 30.141988], ["Standard", "Anytime", 38.247642]]
  answers:
    - "| Ticket type | Standard | First Class |\n|---|---|---|\n| Advance | £19.64 | £38.98 |\n| Off-Peak | £30.14 | £51.52 |\n| Anytime | £38.25 | £86.27 |\n\nFirst Class costs 1.7 to 2.3 times the Standard fare. Booking in advance roughly halves the price compared with Anytime, saving {£18.61|£21.61} in Standard."
- question: "how punctual are the trains?"
  sql: "SELECT \"Journey Status\", COUNT(*) AS journeys FROM railway GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Journey Status", "journeys"]
  rows: [["On Time", 1622], ["Delayed", 232], ["Cancelled", 146]]
  answers:
    - "**81.1%** of the 2,000 journeys ran on time. 11.6% were delayed and 7.3% cancelled, so nearly one journey in five ({378|398}) was disrupted."
- question: "coal and wind generation over time"
  sql: "SELECT \"Reference Year\" AS year, SUM(\"Generation from Coal (GWh)\") AS coal_gwh, SUM(\"Generation from Wind (GWh)\") AS wind_gwh FROM electricity_balance GROUP BY 1 ORDER BY 1"
  columns: ["year", "coal_gwh", "wind_gwh"]
  rows: [[2004, 83369, 2429], [2005, 82088, 4790], [2006, 77245, 7264], [2007, 75642, 9963], [2008, 68411, 12602], [2009, 65638, 14280], [2010, 63047, 16900], [2011, 58203, 18947], [2012, 56110, 21987], [2013, 53686, 23869], [2014, 51540, 25867], [2015, 45991, 29092], [2016, 43506, 31354], [2017, 40750, 33087], [2018, 36517, 34772], [2019, 34197, 37421], [2020, 30024, 40619], [2021, 26901, 42571], [2022, 23360, 47798], [2023, 19701, 47593]]
  answers:
    - "Coal generation fell every year, from 83,369 GWh in 2004 to **19,701 GWh in 2023** (−76%), while wind grew almost twentyfold, from 2,429 to 47,593 GWh. Wind overtook coal in {2019|2016} and now produces 2.4 times as much, though it dipped slightly in 2023."
- question: "unemployment rate by year"
  sql: "SELECT Year, ROUND(AVG(\"Unemployment rate (%)\"),2) AS unemployment_rate FROM labour_market GROUP BY 1 ORDER BY 1"
  columns: ["Year", "unemployment_rate"]
  rows: [[2018, 6.8], [2019, 6.8], [2020, 9.38], [2021, 6.9], [2022, 6.85], [2023, 6.8], [2024, 6.82]]
  answers:
    - "Unemployment has held at 6.8–6.9% in every year except **2020, when it spiked to 9.4%**, up {2.6|3.6} percentage points. It was back to 6.9% by 2021 and stood at 6.82% in 2024."
- question: "library visits by year"
  sql: "SELECT \"Fiscal Year\", SUM(\"Annual Library Visits\") AS visits FROM library_survey GROUP BY 1 ORDER BY 1"
  columns: ["Fiscal Year", "visits"]
  rows: [[2017, 13562759], [2018, 13504391], [2019, 13538433], [2020, 5605089], [2021, 7703184], [2022, 11219641], [2023, 13843803]]
  answers:
    - "Visits were steady at about 13.5 million a year until 2019, then **collapsed by 59% in 2020** to 5.6 million. They recovered over the next three years and reached 13.8 million in 2023, {2% above|2% below} the pre-pandemic level."
- question: "payments by status"
  sql: "SELECT Status, COUNT(*) AS payments FROM payments GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Status", "payments"]
  rows: [["Paid", 1328], ["Failed", 186], ["Refunded", 86]]
  answers:
    - "Of 1,600 payments, **83% were paid** (1,328), 11.6% failed (186) and 5.4% were refunded (86). Failures are {more than twice|less than twice} as common as refunds."
- question: "is there a gender pay gap?"
  sql: "SELECT Gender, AVG(\"Total Base Pay Annualized - Amount\") AS avg_pay, MEDIAN(\"Total Base Pay Annualized - Amount\") AS median_pay, COUNT(*) AS workers FROM worker_report GROUP BY 1"
  columns: ["Gender", "avg_pay", "median_pay", "workers"]
  rows: [["Male", 95862.763514, 90991.0, 296], ["Female", 92006.006579, 89460.0, 304]]
  answers:
    - "There is a small one. Men earn **95,863** on average and women 92,006, so women earn about 4.0% less (96 cents on the dollar). The median gap is {narrower|wider}, at 1.7% (90,991 vs 89,460). This doesn't control for grade or location."
- question: "hires per year"
  sql: "SELECT year(\"Hire Date\") AS year, COUNT(*) AS hires FROM worker_report GROUP BY 1 ORDER BY 1"
  columns: ["year", "hires"]
  rows: [[2015, 51], [2016, 58], [2017, 58], [2018, 66], [2019, 71], [2020, 50], [2021, 64], [2022, 55], [2023, 67], [2024, 60]]
  answers:
    - "Hiring has averaged **60 a year** over the past decade. It climbed from 51 in 2015 to a peak of 71 in 2019, dropped 30% to a low of 50 in 2020, and has ranged between 55 and {67|76} since."
- question: "how much are we giving away in discounts?"
  sql: "SELECT SUM(\"Gross Sales\") AS gross, SUM(Discounts) AS discounts, SUM(\"Net Sales\") AS net FROM item_sales"
  columns: ["gross", "discounts", "net"]
  rows: [[17200.95, -254.13, 16946.82]]
  answers:
    - "Very little: **$254.13**, or {1.5%|2.5%} of gross sales. Gross sales of $17,200.95 came down to $16,946.82 net."
- question: "average bill by species"
  sql: "SELECT species, AVG(total_bill) AS avg_bill, COUNT(*) AS visits FROM visits JOIN pets USING (pet_id) GROUP BY 1 ORDER BY 2 DESC"
  columns: ["species", "avg_bill", "visits"]
  rows: [["Cat", 186.993125, 480], ["Dog", 186.492629, 696], ["Rabbit", 177.518327, 281], ["Guinea pig", 174.008834, 343]]
  answers:
    - "Cats and dogs cost about the same per visit (**186.99** and 186.49). Rabbits (177.52) and guinea pigs (174.01) are 5–7% cheaper. {Dogs|Cats} account for the most visits, 696 of 1,800."
- question: "fees by fee earner"
  sql: "SELECT earnerName, position, SUM(hours) AS hours, SUM(feeValue) AS fees FROM TimeEntries JOIN FeeEarners USING (earnerId) GROUP BY 1,2 ORDER BY 4 DESC"
  columns: ["earnerName", "position", "hours", "fees"]
  rows: [["Sophie Lang", "Associate", 1655.4, 350090.0], ["Margaret Doyle", "Partner", 652.0, 227178.0], ["Nia Campbell", "Associate", 884.8, 195662.5], ["Rahul Mehta", "Partner", 479.5, 153933.0], ["James Whitlock", "Associate", 612.3, 126816.0], ["Peter Olsen", "Trainee", 527.7, 53781.0], ["Aisha Noor", "Paralegal", 537.8, 50105.0]]
  answers:
    - "Sophie Lang billed the most, **£350,090** over 1,655 hours, or 30% of the firm's £1.16M. The two partners, Margaret Doyle (£227,178) and Rahul Mehta (£153,933), have the highest effective rates, at £348 and £321 an hour. The three associates together billed {£672,569|£627,569}."
- question: "passengers and fare income by route"
  sql: "SELECT \"Route Name\", SUM(Passengers) AS passengers, SUM(\"Fare Income\") AS fares FROM Sailings JOIN Routes USING (\"Route ID\") GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Route Name", "passengers", "fares"]
  rows: [["Portmore - Innis", 55458, 774975.34], ["Ardlow - Tarra", 31675, 437357.83], ["Portmore - Skell", 26215, 367442.12], ["Kilbray - Fara", 26201, 358904.31], ["Ardlow - Holm", 25431, 344590.07]]
  answers:
    - "**Portmore - Innis** dominates with 55,458 passengers and 775K in fares, about a third of each. Ardlow - Tarra is second (31,675 passengers), and the other three routes carry 25–26K apiece. Income per passenger is close to {14|17} on every route."
- question: "revenue by season"
  sql: "SELECT season, SUM(ticket_revenue) AS tickets, SUM(rental_revenue) AS rentals, SUM(food_revenue) AS food FROM daily_ops GROUP BY 1 ORDER BY 1"
  columns: ["season", "tickets", "rentals", "food"]
  rows: [["2021/22", 11693728, 1824765, 2898484], ["2022/23", 11789394, 1757456, 2879401], ["2023/24", 12942950, 1848750, 2753104], ["2024/25", 12820459, 1892172, 2911250]]
  answers:
    - "Total revenue was flat at 16.4M in the first two seasons, then rose 6.8% to 17.5M in 2023/24 and edged up to **17.6M in 2024/25**. Lift tickets make up over 70% of it and peaked in {2023/24|2024/25} at 12.9M. Food adds about 2.9M a season and rentals 1.8M."
- question: "unit status by facility"
  sql: "SELECT facility, status, COUNT(*) AS units FROM units GROUP BY 1,2 ORDER BY 1,3 DESC"
  columns: ["facility", "status", "units"]
  rows: [["Canal Street", "Occupied", 265], ["Canal Street", "Vacant", 63], ["Canal Street", "Repair", 13], ["Mill Lane", "Occupied", 141], ["Mill Lane", "Vacant", 27], ["Mill Lane", "Repair", 5], ["Northgate", "Occupied", 162], ["Northgate", "Vacant", 38], ["Northgate", "Repair", 8], ["Station Yard", "Occupied", 104], ["Station Yard", "Vacant", 31], ["Station Yard", "Repair", 3]]
  answers:
    - "Overall **672 of 860 units (78%) are occupied**, 159 are vacant and 29 are under repair.\n\n| Facility | Occupied | Vacant | Repair | Occupancy |\n|---|---|---|---|---|\n| Mill Lane | 141 | 27 | 5 | 81.5% |\n| Northgate | 162 | 38 | 8 | 77.9% |\n| Canal Street | 265 | 63 | 13 | 77.7% |\n| Station Yard | 104 | 31 | 3 | {75.4%|72.4%} |\n\nCanal Street has the most vacant units."
- question: "rent per square foot by unit size"
  sql: "SELECT sizeSqFt, AVG(listRent) AS avg_rent, AVG(listRent/sizeSqFt) AS rent_per_sqft FROM units GROUP BY 1 ORDER BY 1"
  columns: ["sizeSqFt", "avg_rent", "rent_per_sqft"]
  rows: [[25, 44.282209, 1.771288], [50, 82.31295, 1.646259], [75, 117.04902, 1.560654], [100, 157.719008, 1.57719], [150, 229.577778, 1.530519], [200, 306.886792, 1.534434]]
  answers:
    - "Smaller units earn more per square foot: **1.77** for a 25 sq ft unit against 1.53 for the 150 and 200 sq ft sizes, a premium of about {15%|25%}. Average rent runs from 44 to 307."
- question: "tips by shift lead"
  sql: "SELECT shiftLead, SUM(tips) AS tips, COUNT(*) AS shifts FROM cafe_daily GROUP BY 1 ORDER BY 2 DESC"
  columns: ["shiftLead", "tips", "shifts"]
  rows: [["Priya", 22453.08, 508], ["Tom", 12765.65, 281], ["Sofia", 11061.58, 257], ["Marcus", 10930.68, 220], ["Lena", 8717.79, 198]]
  answers:
    - "Priya's shifts collected the most tips, **22,453**, but she also led by far the most shifts (508). Per shift, {Marcus|Tom} does best at about 49.70, while the other four are all between 43 and 46."
- question: "do promo days sell more?"
  sql: "SELECT promoDay, AVG(netSales) AS avg_sales, COUNT(*) AS days FROM cafe_daily GROUP BY 1"
  columns: ["promoDay", "avg_sales", "days"]
  rows: [["N", 1494.256571, 1184], ["Y", 1499.891857, 280]]
  answers:
    - "**Barely.** Promo days average 1,499.89 in net sales against 1,494.26 on normal days, only {5.63|15.63} (0.4%) more. That is based on 280 promo days and 1,184 regular ones."
- question: "best 3 days ever"
  sql: "SELECT tradingDate, site, netSales FROM cafe_daily ORDER BY netSales DESC LIMIT 3"
  columns: ["tradingDate", "site", "netSales"]
  rows: [[2024-03-11, "Harbour St", 2691.12], [2023-11-09, "Harbour St", 2641.4], [2023-07-22, "Harbour St", 2609.71]]
  answers:
    - "All three of the best days were at **Harbour St**:\n\n1. 11 March 2024: 2,691.12\n2. 9 November 2023: 2,641.40\n3. {22 July 2023|22 July 2024}: 2,609.71\n\nOnly about 81 separates first from third."
- question: "sales by month in 2024"
  sql: "SELECT date_trunc('month',tradingDate) AS month, SUM(netSales) AS sales FROM cafe_daily WHERE year(tradingDate)=2024 GROUP BY 1 ORDER BY 1"
  columns: ["month", "sales"]
  rows: [[2024-01-01, 181860.38], [2024-02-01, 171009.24], [2024-03-01, 181808.77], [2024-04-01, 178858.05], [2024-05-01, 179781.77], [2024-06-01, 179462.24]]
  answers:
    - "Sales in the first half of 2024 totalled **1.07M** and were very stable, at 179–182K in five of the six months. February was the exception at 171,009, {6% down|6% up} on January, which is mostly explained by it being a shorter month."
- question: "what happens to returns?"
  sql: "SELECT Outcome, COUNT(*) AS n, SUM(\"Item Value ($)\") AS item_value FROM returns GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Outcome", "n", "item_value"]
  rows: [["Refunded", 520, 50141.44], ["Store Credit", 162, 14899.32], ["Exchanged", 151, 14336.92], ["Pending", 137, 13573.03], ["Rejected", 130, 14274.57]]
  answers:
    - "Just under half of returns (**520 of 1,100**) end in a refund, covering $50,141 of goods. Store credit (162) and exchanges (151) keep the money in the business in {28%|38%} of cases. 137 are still pending and 130 were rejected."
- question: "return postage cost"
  sql: "SELECT SUM(\"Return Postage ($)\") AS postage, SUM(\"Restocking Fee ($)\") AS fees, COUNT(*) AS returns FROM returns"
  columns: ["postage", "fees", "returns"]
  rows: [[6328.71, 975.0, 1100]]
  answers:
    - "Return postage has cost **$6,328.71**, or $5.75 per return. Restocking fees recovered $975 of that (15%), leaving a net cost of {$5,353.71|$5,533.71}."
- question: "commission by plan"
  sql: "SELECT Plan, COUNT(DISTINCT SellerID) AS sellers, SUM(GMV) AS gmv, SUM(CommissionAmt) AS commission FROM transactions JOIN sellers USING (SellerID) GROUP BY 1 ORDER BY 4 DESC"
  columns: ["Plan", "sellers", "gmv", "commission"]
  rows: [["Basic", 23, 75014.57, 11252.13], ["Plus", 16, 55199.43, 6623.92], ["Pro", 11, 36836.66, 3315.31]]
  answers:
    - "| Plan | Sellers | GMV | Commission | Rate |\n|---|---|---|---|---|\n| Basic | 23 | 75,015 | 11,252 | 15% |\n| Plus | 16 | 55,199 | 6,624 | 12% |\n| Pro | 11 | 36,837 | 3,315 | 9% |\n\nBasic sellers generate 45% of GMV but {53%|63%} of commission, because they pay the highest rate."
- question: "star ratings"
  sql: "SELECT BuyerStars AS stars, COUNT(*) AS reviews FROM transactions WHERE BuyerStars IS NOT NULL GROUP BY 1 ORDER BY 1 DESC"
  columns: ["stars", "reviews"]
  rows: [[5, 489], [4, 266], [3, 142], [2, 134], [1, 121]]
  answers:
    - "The average rating is **3.75 stars** over 1,152 reviews. Two thirds are positive (489 five-star and 266 four-star), while {22%|32%} give one or two stars."
- question: "how many products need reordering?"
  sql: "SELECT COUNT(*) FILTER (WHERE \"On Hand\"<\"Reorder Point\") AS below_reorder, COUNT(*) FILTER (WHERE \"On Hand\"=0) AS out_of_stock, COUNT(*) AS skus FROM stock"
  columns: ["below_reorder", "out_of_stock", "skus"]
  rows: [[88, 41, 450]]
  answers:
    - "**88 of your 450 products** (about one in {five|three}) are below their reorder point, and 41 are completely out of stock."
- question: "spend by category"
  sql: "SELECT category, SUM(claimed_amt) AS total, AVG(claimed_amt) AS avg_claim FROM expense_claims GROUP BY 1 ORDER BY 2 DESC"
  columns: ["category", "total", "avg_claim"]
  rows: [["Airfare", 75943.44, 408.298065], ["Hotel", 69240.98, 341.088571], ["Client Entertainment", 32370.7, 169.480105], ["Meals", 25537.14, 59.250905], ["Taxi", 14456.22, 57.594502], ["Software", 9939.48, 58.125614], ["Office Supplies", 9640.82, 57.729461]]
  answers:
    - "Travel dominates: airfare (**75,943**) and hotels (69,241) together are 61% of the 237,129 claimed. They are also the largest individual claims, averaging 408 and 341. Meals, taxis, software and office supplies all average {just under 60|just under 50} per claim."
- question: "money in vs money out by quarter"
  sql: "SELECT date_trunc('quarter',bookingDate) AS quarter, drCr, SUM(amount) AS amount FROM bankFeed GROUP BY 1,2 ORDER BY 1,2"
  columns: ["quarter", "drCr", "amount"]
  rows: [[2024-01-01, "CR", 362716.06], [2024-01-01, "DR", -367938.82], [2024-04-01, "CR", 406728.81], [2024-04-01, "DR", -432625.6], [2024-07-01, "CR", 414935.44], [2024-07-01, "DR", -469548.13], [2024-10-01, "CR", 332543.61], [2024-10-01, "DR", -400471.6]]
  answers:
    - "More went out than came in during every quarter of 2024, and the gap widened as the year went on:\n\n| Quarter | In | Out | Net |\n|---|---|---|---|\n| Q1 | 362,716 | 367,939 | −5,223 |\n| Q2 | 406,729 | 432,626 | −25,897 |\n| Q3 | 414,935 | 469,548 | {−54,613|−45,613} |\n| Q4 | 332,544 | 400,472 | −67,928 |\n\nThe net outflow for the year was 153,660."
- question: "claims by handler"
  sql: "SELECT Handler, COUNT(*) AS claims, AVG(date_diff('day',ReportedDate,ClosedDate)) AS avg_days_to_close FROM claims GROUP BY 1 ORDER BY 3"
  columns: ["Handler", "claims", "avg_days_to_close"]
  rows: [["Chloe Tran", 96, 38.897727], ["Raj Menon", 125, 38.939655], ["Megan Doyle", 202, 41.285714], ["Ian Foster", 97, 41.464286]]
  answers:
    - "Megan Doyle handles the most claims (**202**, 39% of the total), about twice as many as Ian Foster (97) or Chloe Tran (96). Closing times are close: Chloe and Raj average 38.9 days, and Megan and Ian are about two and a half days {slower|faster}."
- question: "giving by channel"
  sql: "SELECT channel, SUM(gift_value) AS raised, COUNT(*) AS gifts FROM gifts GROUP BY 1 ORDER BY 2 DESC"
  columns: ["channel", "raised", "gifts"]
  rows: [["Online", 41443.47, 586], ["Post", 34708.06, 320], ["Event", 22353.81, 321], ["Phone", 17627.96, 273]]
  answers:
    - "Online brings in the most, **£41,443** from 586 gifts. Postal gifts are fewer but larger, averaging £108 compared with £71 online, and raise £34,708. Events (£22,354) and phone (£17,628) make up the remaining {34%|24%}."
- question: "top donors"
  sql: "SELECT donor_name, town, SUM(gift_value) AS total, COUNT(*) AS gifts FROM gifts JOIN donors USING (donor_id) GROUP BY donor_id,1,2 ORDER BY 3 DESC LIMIT 5"
  columns: ["donor_name", "town", "total", "gifts"]
  rows: [["Alice Abbott", "Bradford", 4223.33, 42], ["Olive Eze", "Bradford", 3152.04, 9], ["Keiko Abbott", "York", 2768.28, 13], ["Cora Bell", "Leeds", 2731.05, 12], ["Noel Castro", "Bradford", 2557.85, 6]]
  answers:
    - "**Alice Abbott** is the top donor, having given £4,223 across 42 gifts. She is followed by Olive Eze (£3,152), Keiko Abbott (£2,768), Cora Bell (£2,731) and Noel Castro (£2,558). {Three|Four} of the five live in Bradford."
- question: "giving by age band"
  sql: "SELECT age_band, SUM(gift_value) AS total, COUNT(DISTINCT donor_id) AS donors FROM gifts JOIN donors USING (donor_id) GROUP BY 1 ORDER BY 1"
  columns: ["age_band", "total", "donors"]
  rows: [["25-39", 13069.91, 44], ["40-54", 26433.42, 73], ["55-69", 53374.7, 119], ["70+", 23255.27, 46]]
  answers:
    - "Donors aged **55–69** give the most: £53,375, or 46% of all income. The 70+ group is small (46 donors) but the most generous per head at about £506, while 25–39s give the least, about {£297|£397} each. Over-55s account for two thirds of the total."
- question: "bookings by quarter"
  sql: "SELECT year(\"Close Date\") AS year, quarter(\"Close Date\") AS quarter, SUM(Amount) AS won FROM opportunities WHERE Stage='Closed Won' GROUP BY 1,2 ORDER BY 1,2"
  columns: ["year", "quarter", "won"]
  rows: [[2023, 1, 492880], [2023, 2, 1955300], [2023, 3, 2395410], [2023, 4, 2218420], [2024, 1, 2192170], [2024, 2, 2052760], [2024, 3, 1987860]]
  answers:
    - "Bookings peaked at **2.40M in Q3 2023** and have declined in each of the {four|five} quarters since, to 1.99M in Q3 2024. That is 17% lower year over year. Q1 2023 (0.49M) looks like a partial quarter."
- question: "average deal size by lead source"
  sql: "SELECT \"Lead Source\", AVG(Amount) AS avg_deal, COUNT(*) AS deals FROM opportunities WHERE Stage='Closed Won' GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Lead Source", "avg_deal", "deals"]
  rows: [["Partner", 49368.297872, 47], ["Outbound", 47636.769231, 65], ["Inbound", 46974.912281, 114], ["Event", 46721.481481, 54]]
  answers:
    - "Partner deals are the largest, averaging **49,368**, about 5% above inbound (46,975). Outbound averages 47,637 and events 46,721. Inbound is the biggest source by count, with 114 of the 280 wins, so it brings in the most in total (about {5.4M|6.4M})."
- question: "how many tickets are still open?"
  sql: "SELECT status, COUNT(*) AS tickets FROM tickets GROUP BY 1 ORDER BY 2 DESC"
  columns: ["status", "tickets"]
  rows: [["solved", 1408], ["pending", 156], ["open", 136]]
  answers:
    - "**292 tickets** are unresolved: {136 open and 156 pending|156 open and 136 pending}. That's 17% of all 1,700 tickets; the other 1,408 are solved."
- question: "resolution time percentiles"
  sql: "SELECT MEDIAN(resolutionHrs) AS p50_hours, quantile_cont(resolutionHrs,0.9) AS p90_hours, AVG(resolutionHrs) AS mean_hours FROM tickets"
  columns: ["p50_hours", "p90_hours", "mean_hours"]
  rows: [[39.0, 67.0, 39.31179]]
  answers:
    - "Half of tickets are resolved within **39 hours** (about 1.6 days), and 90% within {67|76} hours. The mean of 39.3 hours is almost the same as the median, so there is no long tail."
- question: "bounce rate by channel"
  sql: "SELECT \"Channel Group\", SUM(Sessions) AS sessions, SUM(Bounces)*1.0/SUM(Sessions) AS bounce_rate FROM site_traffic GROUP BY 1 ORDER BY 3 DESC"
  columns: ["Channel Group", "sessions", "bounce_rate"]
  rows: [["Social", 89110, 0.565234], ["Organic Search", 294160, 0.445904], ["Direct", 190421, 0.440188], ["Paid Search", 137182, 0.43962], ["Email", 50248, 0.4355]]
  answers:
    - "**Social** has a much higher bounce rate than any other channel, at 56.5%. The other four are bunched between 43.6% (Email) and 44.6% (Organic Search), so Social is about {12|20} points worse. It accounts for 12% of sessions."
- question: "April vs March"
  sql: "SELECT monthname(Date) AS month, SUM(Sessions) AS sessions, SUM(Transactions) AS orders, SUM(\"Revenue (£)\") AS revenue FROM site_traffic WHERE month(Date) IN (3,4) GROUP BY 1 ORDER BY min(Date)"
  columns: ["month", "sessions", "orders", "revenue"]
  rows: [["March", 203435, 3863, 270546.95], ["April", 207453, 4052, 288896.94]]
  answers:
    - "April beat March on every measure:\n\n- Sessions: 207,453 vs 203,435 (+2.0%)\n- Orders: 4,052 vs 3,863 (+4.9%)\n- Revenue: £288,897 vs £270,547 (+6.8%)\n\nConversion improved from 1.90% to 1.95%, and the average order {rose|fell} from £70.04 to £71.30."
- question: "call outcomes by site"
  sql: "SELECT Site, COUNT(*) AS calls, AVG(\"QA Score\") AS qa, AVG(\"Talk (sec)\") AS talk_sec FROM Calls JOIN Agents USING (\"Agent ID\") GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Site", "calls", "qa", "talk_sec"]
  rows: [["Cardiff", 602, 77.261111, 458.127907], ["Glasgow", 577, 77.573964, 475.102253], ["Leeds", 566, 78.142045, 475.568905]]
  answers:
    - "The three sites perform much alike. Cardiff takes the most calls (602) and has the shortest talk time (458 seconds, about 17 seconds quicker than the others), while {Leeds|Glasgow} has the best QA score at 78.1. Less than one point separates the QA scores."
- question: "which format gets most clicks"
  sql: "SELECT Format, SUM(LinkClicks) AS clicks, SUM(Impressions) AS impressions FROM posts GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Format", "clicks", "impressions"]
  rows: [["Image", 53241, 7023369], ["Carousel", 26858, 3481980], ["Video", 26174, 4036584], ["Link", 23696, 3559500], ["Text", 16939, 2435948]]
  answers:
    - "**Images** get the most clicks (53,241, 36% of the total), about double any other format, mainly because they get the most impressions. Click-through rate is highest for carousels (0.77%), just ahead of images (0.76%), and lowest for {video|text} (0.65%)."
- question: "estimated vs actual hours by technician"
  sql: "SELECT TECH, SUM(EST_HRS) AS estimated, SUM(ACT_HRS) AS actual FROM WORK_ORDERS WHERE ACT_HRS IS NOT NULL GROUP BY 1 ORDER BY 3 DESC"
  columns: ["TECH", "estimated", "actual"]
  rows: [["Luis Ortega", 1768.7, 1970.7], ["Dana Whitfield", 1098.9, 1189.3], ["Priya Nair", 799.8, 884.3], ["Tom Becker", 749.1, 838.6], ["Sam Kowalski", 783.8, 833.6], ["Andre Mills", 721.3, 795.4]]
  answers:
    - "Every technician runs over estimate. In total, jobs took **6,512 hours against 5,922 estimated**, a 10% overrun. Tom Becker is furthest over (+11.9%) and Sam Kowalski closest (+6.4%). In hours, Luis Ortega's overrun is the largest, at {202|220}."
- question: "most energy intensive buildings"
  sql: "SELECT building, floor_area_m2, SUM(usage_kwh) AS kwh, SUM(usage_kwh)/floor_area_m2 AS kwh_per_m2 FROM readings JOIN meters USING (meter_ref) JOIN buildings USING (building_id) GROUP BY 1,2 ORDER BY 4 DESC LIMIT 4"
  columns: ["building", "floor_area_m2", "kwh", "kwh_per_m2"]
  rows: [["Central Library", 1120, 1748916, 1561.532143], ["Lakeside Depot", 2040, 1339408, 656.572549], ["Kingsway Offices", 1740, 1060887, 609.705172], ["Guildhall", 2690, 1284908, 477.660967]]
  answers:
    - "**Central Library** is by far the most energy-intensive, at 1,562 kWh per m², {2.4|3.4} times the next building, Lakeside Depot (657). Kingsway Offices (610) and the Guildhall (478) follow. The library is the smallest of the four at 1,120 m² yet uses the most energy."
- question: "hours by client"
  sql: "SELECT clientName, SUM(hoursLogged) AS hours FROM timeEntries GROUP BY 1 ORDER BY 2 DESC"
  columns: ["clientName", "hours"]
  rows: [["Norland Foods", 2870.5], ["Apex Mining", 1938.5], ["Internal", 938.25], ["Citywide Housing", 776.5], ["Brightwave", 770.5], ["Tern Shipping", 691.0]]
  answers:
    - "Norland Foods takes the most time, **2,870.5 hours** (36%), followed by Apex Mining with 1,938.5 (24%). Internal work accounts for 938 hours, or 12%, which is {more|less} than any of the three smaller clients (691–777 hours each)."
- question: "free school meals gap"
  sql: "SELECT \"Free School Meals\" AS fsm, AVG(Maths) AS maths, AVG(English) AS english, AVG(\"Attendance %\") AS attendance_pct, COUNT(*) AS pupils FROM results GROUP BY 1"
  columns: ["fsm", "maths", "english", "attendance_pct", "pupils"]
  rows: [["No", 65.011371, 64.495652, 91.81505, 299], ["Yes", 64.228713, 65.445545, 92.082178, 101]]
  answers:
    - "There is no real gap. The 101 pupils on free school meals score 0.8 points lower in maths (64.2 vs 65.0) but about a point {higher|lower} in English (65.5 vs 64.5), and attendance is about 92% in both groups."
- question: "detentions by year group"
  sql: "SELECT \"Year Group\", SUM(Detentions) AS detentions, COUNT(*) AS pupils FROM results GROUP BY 1 ORDER BY 1"
  columns: ["Year Group", "detentions", "pupils"]
  rows: [[7, 250, 81], [8, 242, 76], [9, 195, 82], [10, 191, 70], [11, 198, 91]]
  answers:
    - "Year 7 has the most detentions (**250**), but per pupil Year 8 is slightly worse, at 3.2 against 3.1. Year 11 has the lowest rate, {2.2|1.2} per pupil. There were 1,076 detentions in all."
- question: "do SMS reminders cut no-shows?"
  sql: "SELECT SMSReminderSent, COUNT(*) AS appts, COUNT(*) FILTER (WHERE Outcome='Did Not Attend') AS no_shows FROM Appointments GROUP BY 1"
  columns: ["SMSReminderSent", "appts", "no_shows"]
  rows: [[0, 584, 80], [1, 1316, 93]]
  answers:
    - "**Yes, they roughly halve them.** The no-show rate is 7.1% with a reminder (93 of 1,316) and 13.7% without (80 of 584), a difference of {6.6|8.6} percentage points. About 31% of appointments currently get no reminder."
- question: "inspection results"
  sql: "SELECT result, COUNT(*) AS inspections FROM inspections GROUP BY 1 ORDER BY 2 DESC"
  columns: ["result", "inspections"]
  rows: [["Pass", 991], ["No Access", 207], ["Fail", 193]]
  answers:
    - "**71% of inspections pass** (991 of 1,391). 193 failed (13.9%), and in 207 cases (14.9%) the inspector couldn't get access. Excluding those, the pass rate is {83.7%|87.3%}."
- question: "hottest and coldest readings"
  sql: "SELECT MAX(\"Max Temp (C)\") AS hottest_c, MIN(\"Min Temp (C)\") AS coldest_c, AVG(\"Max Temp (C)\") AS avg_high_c FROM readings"
  columns: ["hottest_c", "coldest_c", "avg_high_c"]
  rows: [[26.8, -8.4, 14.031781]]
  answers:
    - "The hottest reading was **26.8°C** and the coldest **−8.4°C**, a range of {35.2|18.4} degrees. The average daily high is 14.0°C."
- question: "strictest referee"
  sql: "SELECT Referee, COUNT(*) AS matches, SUM(YellowCards) AS yellows, SUM(RedCards) AS reds FROM matches GROUP BY 1 ORDER BY 3 DESC"
  columns: ["Referee", "matches", "yellows", "reds"]
  rows: [["M Oakes", 159, 577, 34], ["S Pryce", 90, 313, 6], ["L Brennan", 74, 288, 7], ["J Adeyemi", 76, 276, 12], ["C Doyle", 67, 250, 3], ["R Kowalski", 62, 233, 5]]
  answers:
    - "By cards per game, **L Brennan** is the strictest, with 3.9 yellows a match, and {S Pryce|C Doyle} the most lenient at 3.5. M Oakes has shown the most cards overall (577 yellows and 34 reds), but he also refereed 159 matches, far more than anyone else."
- question: "revenue by account manager"
  sql: "SELECT account_manager, SUM(qty*unit_price) AS revenue, COUNT(DISTINCT customer_id) AS customers FROM order_lines JOIN orders USING (order_id) JOIN customers USING (customer_id) GROUP BY 1 ORDER BY 2 DESC"
  columns: ["account_manager", "revenue", "customers"]
  rows: [["Tom Weller", 244685.15, 18], ["Priya Shah", 218717.1, 20], ["Gail Norris", 147460.35, 11], ["Owen Price", 65474.35, 7]]
  answers:
    - "Tom Weller leads with **244,685** (36% of revenue), 25,968 ahead of Priya Shah, even though he has two fewer customers. Gail Norris brought in 147,460, and Owen Price 65,474. Owen also has the lowest revenue per customer, about {9,350|7,350}."
- question: "orders by channel and year"
  sql: "SELECT channel, year(order_date) AS year, COUNT(*) AS orders FROM orders GROUP BY 1,2 ORDER BY 1,2"
  columns: ["channel", "year", "orders"]
  rows: [["Email", 2023, 100], ["Email", 2024, 78], ["Phone", 2023, 99], ["Phone", 2024, 89], ["Web", 2023, 202], ["Web", 2024, 132]]
  answers:
    - "Orders fell from 401 in 2023 to **299 in 2024**, and every channel was down. Web dropped the most (202 to 132, −35%), email fell 22% and phone {10%|18%}. Web is still the biggest channel, though its share slipped from 50% to 44%."
- question: "sales by account type"
  sql: "SELECT accountType, SUM(amount) AS sales FROM sales JOIN accounts USING (accountId) GROUP BY 1 ORDER BY 2 DESC"
  columns: ["accountType", "sales"]
  rows: [["Cafe", 240188.75], ["Restaurant", 176191.25], ["Hotel", 128427.5], ["Grocer", 112308.75], ["Office", 83846.25]]
  answers:
    - "Cafes are the biggest segment at **$240,189**, nearly a third of the $740,963 total. Restaurants come next ($176,191), then {hotels ($128,428), grocers ($112,309)|grocers ($128,428), hotels ($112,309)} and offices ($83,846)."
- question: "are we cheaper than competitors?"
  sql: "SELECT COUNT(*) FILTER (WHERE \"Sell Price [AUD]\"<\"Competitor Price [AUD]\") AS cheaper, COUNT(*) FILTER (WHERE \"Sell Price [AUD]\">\"Competitor Price [AUD]\") AS dearer, COUNT(*) AS products, AVG(\"Sell Price [AUD]\") AS our_avg, AVG(\"Competitor Price [AUD]\") AS their_avg FROM product_range WHERE \"Competitor Price [AUD]\" IS NOT NULL"
  columns: ["cheaper", "dearer", "products", "our_avg", "their_avg"]
  rows: [[173, 119, 292, 31.780171, 32.620719]]
  answers:
    - "**Mostly, yes.** You are cheaper on 173 of 292 products (59%) and more expensive on 119 (41%). On average your price is A$31.78 against their A$32.62, about 2.6% {lower|higher}."
- question: "sales by product category"
  sql: "SELECT product_category, SUM(transaction_qty) AS units, SUM(transaction_qty*unit_price) AS revenue FROM coffee_shop_sales GROUP BY 1 ORDER BY 3 DESC"
  columns: ["product_category", "units", "revenue"]
  rows: [["Coffee", 1348, 4692.25], ["Coffee beans", 181, 3258.0], ["Bakery", 700, 2386.5], ["Tea", 536, 1563.7], ["Drinking Chocolate", 207, 931.5], ["Flavours", 184, 147.2]]
  answers:
    - "Coffee is the top category on both units (1,348) and revenue (**$4,692**, 36%). Coffee beans sell only 181 units but come second on revenue at $3,258, since they average $18 each. Bakery is third ($2,387), and flavours contribute just {1%|4%}."
- question: "attrition by card type"
  sql: "SELECT Card_Category, COUNT(*) AS customers, ROUND(100*AVG((Attrition_Flag='Attrited Customer')::INT),1) AS attrition_pct FROM BankChurners GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Card_Category", "customers", "attrition_pct"]
  rows: [["Blue", 1033, 16.1], ["Silver", 293, 17.4], ["Platinum", 143, 14.7], ["Gold", 131, 13.0]]
  answers:
    - "Attrition is highest among **Silver** cardholders (17.4%) and lowest among {Gold|Platinum} (13.0%). Blue, which covers nearly two thirds of customers, is at 16.1%, close to the overall 15.9%."
- question: "top genres by global sales (millions)"
  sql: "SELECT Genre, SUM(Global_Sales) AS sales_millions, COUNT(*) AS titles FROM vgsales GROUP BY 1 ORDER BY 2 DESC LIMIT 5"
  columns: ["Genre", "sales_millions", "titles"]
  rows: [["Action", 205.47, 278], ["Role-Playing", 122.72, 113], ["Shooter", 96.34, 120], ["Sports", 87.42, 146], ["Racing", 79.57, 112]]
  answers:
    - "**Action** is the best-selling genre with 205.5 million copies, 67% more than Role-Playing (122.7M). Shooter (96.3M), Sports (87.4M) and Racing (79.6M) complete the top five. Per title, {Role-Playing|Action} does best, at about 1.09M."
- question: "reasons for delay"
  sql: "SELECT \"Reason for Delay\" AS reason, COUNT(*) AS journeys FROM railway WHERE \"Journey Status\"='Delayed' GROUP BY 1 ORDER BY 2 DESC"
  columns: ["reason", "journeys"]
  rows: [["Weather", 71], ["Signal Failure", 51], ["Technical Issue", 41], ["Traffic", 35], ["Staff Shortage", 34]]
  answers:
    - "Weather is the leading cause, behind **71 of 232 delays** (31%). Signal failures (51) and technical issues (41) together cause {more|fewer} delays than weather, at 40%. Traffic and staff shortages account for about 15% each."
- question: "generation mix in 2023"
  sql: "SELECT SUM(\"Generation from Coal (GWh)\") AS coal, SUM(\"Generation from Natural Gas (GWh)\") AS gas, SUM(\"Generation from Nuclear (GWh)\") AS nuclear, SUM(\"Generation from Hydro (GWh)\") AS hydro, SUM(\"Generation from Wind (GWh)\") AS wind, SUM(\"Generation from Solar PV (GWh)\") AS solar FROM electricity_balance WHERE \"Reference Year\"=2023"
  columns: ["coal", "gas", "nuclear", "hydro", "wind", "solar"]
  rows: [[19701, 56706, 38257, 24741, 47593, 29685]]
  answers:
    - "Gas was the largest source in 2023, at **56,706 GWh** (26% of 216,683 GWh), followed by wind (22%) and nuclear (18%). Renewables (wind, solar and hydro) together supplied {47%|57%}, while coal was the smallest source at 9%."
- question: "employment rate by region, 2019 vs 2024"
  sql: "SELECT Region, AVG(\"Employment rate (%)\") FILTER (WHERE Year=2019) AS rate_2019, AVG(\"Employment rate (%)\") FILTER (WHERE Year=2024) AS rate_2024 FROM labour_market GROUP BY 1 ORDER BY 3 DESC"
  columns: ["Region", "rate_2019", "rate_2024"]
  rows: [["South West", 74.92, 75.05], ["North", 73.005, 73.035], ["Midlands", 71.88, 71.88], ["South East", 70.965, 70.835]]
  answers:
    - "Employment rates have hardly moved since 2019. The South West remains highest (74.9% → **75.1%**) and the South East lowest (71.0% → 70.8%), a gap of 4.2 points. The {South East|North} is the only region to have slipped."
- question: "physical vs electronic circulation"
  sql: "SELECT \"Fiscal Year\" AS year, SUM(\"Circulation of Physical Items\") AS physical, SUM(\"Circulation of Electronic Materials\") AS electronic FROM library_survey GROUP BY 1 ORDER BY 1"
  columns: ["year", "physical", "electronic"]
  rows: [[2017, 21925684, 851666], [2018, 21494491, 1481913], [2019, 21609445, 2116956], [2020, 8901580, 2756825], [2021, 12311075, 3401510], [2022, 17802339, 4051003], [2023, 22374700, 4705301]]
  answers:
    - "Electronic loans have grown every year, from 0.85M in 2017 to **4.71M in 2023**, a 5.5-fold increase. Physical loans fell 59% in 2020 but have since recovered to a record 22.4M. Electronic now makes up {17%|27%} of circulation, up from under 4%."
- question: "leakage by ownership"
  sql: "SELECT ownership_type, SUM(distribution_losses_megalitres) AS losses_ml, SUM(total_water_supplied_megalitres) AS supplied_ml FROM water_supply_returns GROUP BY 1"
  columns: ["ownership_type", "losses_ml", "supplied_ml"]
  rows: [["Cooperative", 913764, 7285417], ["Municipal", 651173, 5013864], ["Private", 648450, 4475182]]
  answers:
    - "**Private** suppliers leak the most relative to what they supply, **14.5%**, compared with 13.0% for municipal suppliers and 12.5% for cooperatives. In absolute terms {cooperatives|municipal suppliers} lose the most (913,764 Ml)."
- question: "why do payments fail"
  sql: "SELECT \"Decline Reason\", COUNT(*) AS failures FROM payments WHERE Status='Failed' GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Decline Reason", "failures"]
  rows: [["insufficient_funds", 84], ["incorrect_cvc", 37], ["expired_card", 33], ["do_not_honor", 32]]
  answers:
    - "**Insufficient funds** causes 84 of the 186 failures (45%), more than twice as many as any other reason. The rest are split fairly evenly between an incorrect CVC (37), expired cards (33) and \"do not honor\" declines ({32|42})."
- question: "tickets per organisation by plan"
  sql: "SELECT support_plan, COUNT(*) AS tickets, COUNT(DISTINCT organization_id) AS orgs, MEDIAN(reply_time_in_minutes) AS median_reply_min FROM tickets t JOIN organizations o ON o.id=t.organization_id GROUP BY 1 ORDER BY 2 DESC"
  columns: ["support_plan", "tickets", "orgs", "median_reply_min"]
  rows: [["Standard", 739, 18, 158.0], ["Premium", 685, 14, 136.0], ["Enterprise", 376, 8, 140.0]]
  answers:
    - "Premium organisations raise the most tickets each (**about 49**), just ahead of Enterprise (47) and Standard (41). Premium also gets the fastest median reply, 136 minutes, while Standard customers wait {22|32} minutes longer."
- question: "headcount by location"
  sql: "SELECT Location, COUNT(*) AS headcount FROM worker_report WHERE \"Termination Date\" IS NULL GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Location", "headcount"]
  rows: [["Chicago", 169], ["Remote", 107], ["Austin", 96], ["Portland", 80]]
  answers:
    - "You have **452** current workers. Chicago is the largest location with 169 (37%), and almost a quarter (107) work remotely. Austin has 96 and Portland 80, so the two smaller offices together are slightly {larger|smaller} than Chicago."
- question: "net sales by dining option"
  sql: "SELECT \"Dining Option\", SUM(\"Net Sales\") AS net_sales, COUNT(DISTINCT \"Transaction ID\") AS transactions FROM item_sales GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Dining Option", "net_sales", "transactions"]
  rows: [["To Go", 8689.93, 600], ["For Here", 4707.9, 330], ["Pickup", 3548.99, 279]]
  answers:
    - "Takeaway is the biggest channel: To Go orders brought in **$8,690** (51%), versus $4,708 for dine-in and $3,549 for pickup. The average transaction is about $14.50 for To Go, $14.27 for dine-in and {$12.72|$15.72} for pickup."
- question: "revenue by visit reason"
  sql: "SELECT reason, COUNT(*) AS visits, SUM(total_bill) AS revenue FROM visits GROUP BY 1 ORDER BY 3 DESC"
  columns: ["reason", "visits", "revenue"]
  rows: [["Surgery", 234, 118439.6], ["Emergency", 222, 59840.78], ["Vaccination", 558, 51173.23], ["Dental", 231, 49706.02], ["Check-up", 287, 25499.7], ["Skin problem", 268, 24463.92]]
  answers:
    - "**Surgery** earns the most, £118,440 or 36% of revenue, from just 13% of visits (about £506 each). Vaccinations are the most common visit (558) but rank only {third|second} by revenue, at £51,173. Check-ups and skin problems bring in about £25K each."
- question: "unbilled work"
  sql: "SELECT billingStatus, SUM(feeValue) AS value, SUM(hours) AS hours FROM TimeEntries GROUP BY 1 ORDER BY 2 DESC"
  columns: ["billingStatus", "value", "hours"]
  rows: [["Invoiced", 738468.0, 2817.1], ["Unbilled", 215907.0, 799.4], ["Written off", 203190.5, 774.7], [null, 0.0, 958.3]]
  answers:
    - "There is **£215,907** of unbilled work, covering 799 hours. That is 19% of all recorded fee value. A similar amount, £203,191, has been written off, and {£738,468|£783,468} (64%) has been invoiced."
- question: "load factor by vessel"
  sql: "SELECT \"Vessel Name\", \"Passenger Capacity\" AS capacity, AVG(Passengers) AS avg_passengers FROM Sailings JOIN Vessels USING (\"Vessel ID\") GROUP BY 1,2 ORDER BY 3 DESC"
  columns: ["Vessel Name", "capacity", "avg_passengers"]
  rows: [["Sea Otter", 220, 100.592593], ["Northern Star", 480, 99.989333], ["Island Maid", 350, 99.048601], ["Lady Moira", 260, 97.351562]]
  answers:
    - "Every vessel carries about 100 passengers a sailing regardless of size, so the load factor depends on capacity:\n\n- Sea Otter: **46%** (220 seats)\n- Lady Moira: 37% (260)\n- Island Maid: {28%|33%} (350)\n- Northern Star: 21% (480)"
- question: "why are sailings cancelled"
  sql: "SELECT \"Cancel Reason\", COUNT(*) AS sailings FROM Sailings GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Cancel Reason", "sailings"]
  rows: [[null, 1661], ["Weather", 57], ["Technical", 44], ["Crew shortage", 38]]
  answers:
    - "139 of 1,800 sailings (**7.7%**) were cancelled. Weather was the most common reason, with 57 (41% of cancellations), followed by technical faults (44, 32%) and crew shortages (38, {27%|21%})."
- question: "tickets sold by weekday"
  sql: "SELECT weekday, AVG(adult_tickets+child_tickets) AS avg_tickets FROM daily_ops GROUP BY 1 ORDER BY 2 DESC"
  columns: ["weekday", "avg_tickets"]
  rows: [["Saturday", 2301.884058], ["Sunday", 2278.128571], ["Thursday", 1424.1], ["Tuesday", 1421.205882], ["Monday", 1419.637681], ["Friday", 1392.571429], ["Wednesday", 1331.536232]]
  answers:
    - "Weekends are far busier: about **2,300 tickets** on Saturdays and 2,280 on Sundays, against roughly 1,400 on a weekday, so around {64%|94%} more. Wednesday is the quietest day (1,332)."
- question: "injuries per season"
  sql: "SELECT season, SUM(injuries) AS injuries, SUM(adult_tickets+child_tickets) AS skiers FROM daily_ops GROUP BY 1 ORDER BY 1"
  columns: ["season", "injuries", "skiers"]
  rows: [["2021/22", 284, 202273], ["2022/23", 216, 194797], ["2023/24", 275, 207667], ["2024/25", 233, 197202]]
  answers:
    - "Injuries were highest in **2021/22** (284, or 1.40 per 1,000 skiers) and lowest the following season (216, 1.11 per 1,000). The latest season had 233, {down|up} 15% from 275 in 2023/24. There is no clear trend."
- question: "arrears by autopay"
  sql: "SELECT autopay, COUNT(*) AS tenants, SUM(arrears) AS arrears, COUNT(*) FILTER (WHERE arrears>0) AS in_arrears FROM units WHERE status='Occupied' GROUP BY 1"
  columns: ["autopay", "tenants", "arrears", "in_arrears"]
  rows: [["No", 249, 10609.8, 33], ["Yes", 423, 15391.3, 51]]
  answers:
    - "Autopay makes little difference: 12.1% of autopay tenants are in arrears (51 of 423), compared with 13.3% of the others (33 of 249). In total 84 tenants owe **$26,001**, an average of {$310|$390} each."
- question: "actual vs list rent"
  sql: "SELECT SUM(monthlyRent) AS actual_rent, SUM(listRent) AS list_rent, COUNT(*) AS units FROM units WHERE status='Occupied'"
  columns: ["actual_rent", "list_rent", "units"]
  rows: [[83481.2, 88221, 672]]
  answers:
    - "Occupied units bring in **$83,481** a month against a list rent of $88,221, so you are discounting by $4,740 (5.4%). That is about $7 per unit, or roughly {$56,900|$65,900} a year."
- question: "revenue by country"
  sql: "SELECT country, SUM(quantity*unit_price) AS revenue FROM order_items JOIN orders USING (order_id) JOIN customers USING (customer_id) GROUP BY 1 ORDER BY 2 DESC"
  columns: ["country", "revenue"]
  rows: [["Germany", 61459], ["Spain", 47944], ["Denmark", 42060], ["France", 36441], ["Netherlands", 33049]]
  answers:
    - "**Germany** is your largest market, with 61,459 in revenue, about 28% of the total (220,953). Spain is second at 47,944, and the Netherlands is the smallest at 33,049, a little over half of Germany's figure. Denmark {outsells|trails} France by about 5,600."
- question: "how many orders use a coupon?"
  sql: "SELECT COUNT(coupon_code) AS with_coupon, COUNT(*) AS orders FROM orders"
  columns: ["with_coupon", "orders"]
  rows: [[277, 900]]
  answers:
    - "**277 of 900 orders** used a coupon, which is {30.8%|38.0%}. The other 623 paid full price."
- question: "orders by device"
  sql: "SELECT device, COUNT(*) AS orders FROM orders GROUP BY 1 ORDER BY 2 DESC"
  columns: ["device", "orders"]
  rows: [["mobile", 433], ["desktop", 267], ["tablet", 200]]
  answers:
    - "Mobile is the most common device with **433 orders (48%)**, followed by desktop with 267 (30%) and tablet with 200 (22%). Desktop and tablet combined are slightly {ahead of|behind} mobile."
- question: "gross margin by product line"
  sql: "SELECT PROD_LINE, SUM(NET_AMT) AS sales, SUM(COGS_AMT) AS cogs FROM invoices GROUP BY 1 ORDER BY 2 DESC"
  columns: ["PROD_LINE", "sales", "cogs"]
  rows: [["Produce", 863421.05, 672435.15], ["Frozen", 515448.78, 403667.66], ["Dairy", 510251.79, 394660.25], ["Dry Goods", 373872.49, 293342.64], ["Meat", 358885.55, 275725.61], ["Paper", 323859.01, 254474.02]]
  answers:
    - "Gross margin is **22.1% overall** and varies little by line:\n\n| Product line | Sales | Gross profit | Margin |\n|---|---|---|---|\n| Meat | $358,886 | $83,160 | 23.2% |\n| Dairy | $510,252 | $115,592 | 22.7% |\n| Produce | $863,421 | $190,986 | 22.1% |\n| Frozen | $515,449 | {$111,781|$117,181} | 21.7% |\n| Dry Goods | $373,872 | $80,530 | 21.5% |\n| Paper | $323,859 | $69,385 | 21.4% |\n\nProduce contributes the most profit because of its volume."
- question: "fill rate by warehouse"
  sql: "SELECT WHSE, SUM(CASES_ORD) AS ordered, SUM(CASES_SHP) AS shipped, SUM(CASES_SHP)/SUM(CASES_ORD) AS fill_rate FROM invoices GROUP BY 1 ORDER BY 4 DESC"
  columns: ["WHSE", "ordered", "shipped", "fill_rate"]
  rows: [["Akron", 22403, 22313, 0.995983], ["Toledo", 41775, 41569, 0.995069], ["Dayton", 24439, 24318, 0.995049]]
  answers:
    - "All three warehouses ship at least 99.5% of the cases ordered. Akron is marginally best (**99.6%**). Toledo, the largest, was short by {206|260} cases out of 41,775."
- question: "spend 2024 vs 2023 by home store"
  sql: "SELECT home_store, SUM(spend_2023) AS spend_2023, SUM(spend_2024) AS spend_2024 FROM members GROUP BY 1 ORDER BY 3 DESC"
  columns: ["home_store", "spend_2023", "spend_2024"]
  rows: [["Parramatta", 444419.28, 374695.92], ["Bondi", 283657.0, 246710.0], ["Newtown", 198358.45, 203451.8], ["Manly", 165971.21, 144667.2], ["Penrith", 172410.74, 143434.63], ["Chatswood", 150822.29, 143298.79]]
  answers:
    - "Member spend fell **11.3%**, from $1.42M to $1.26M. {Newtown|Chatswood} was the only store to grow (+2.6%). Parramatta lost the most in dollars (−$69,723), while Penrith had the steepest percentage decline (−16.8%)."
- question: "points earned and redeemed"
  sql: "SELECT SUM(pts_earned) AS earned, SUM(pts_redeemed) AS redeemed, COUNT(*) AS members FROM members"
  columns: ["earned", "redeemed", "members"]
  rows: [[5343814, 2032346, 1500]]
  answers:
    - "Members earned **5.34M points** and redeemed 2.03M, a redemption rate of 38%. That leaves about {3.3M|2.3M} unredeemed, or roughly 2,200 per member."
- question: "average check by meal period"
  sql: "SELECT \"meal period\", AVG(\"check total\") AS avg_check, AVG(guests) AS avg_guests, COUNT(*) AS checks FROM guest_checks GROUP BY 1 ORDER BY 2 DESC"
  columns: ["meal period", "avg_check", "avg_guests", "checks"]
  rows: [["Late Night", 144.634055, 3.587629, 291], ["Brunch", 139.507069, 3.429003, 331], ["Lunch", 134.78957, 3.275949, 395], ["Dinner", 133.943455, 3.335286, 683]]
  answers:
    - "**Late Night** has the highest average check at $144.63, and Dinner the lowest at $133.94, although Dinner is the busiest with 683 checks. The difference is mostly party size: late-night tables average 3.6 guests against 3.3 at dinner, and spend per guest is about {$40–41|$45–46} in every period."
- question: "tip percentage by server"
  sql: "SELECT server, ROUND(100*SUM(gratuity)/SUM(\"check total\"),1) AS tip_pct FROM guest_checks GROUP BY 1 ORDER BY 2 DESC"
  columns: ["server", "tip_pct"]
  rows: [["Connor B", 18.6], ["Tess R", 18.3], ["Aisha K", 18.1], ["Yuki M", 17.9], ["Maria G", 17.8], ["Jake T", 17.7], ["Andre L", 17.6]]
  answers:
    - "Tips are very consistent, ranging from 17.6% to 18.6% of the check. **Connor B** is on top, followed by {Tess R (18.3%) and Aisha K (18.1%)|Aisha K (18.3%) and Tess R (18.1%)}. Andre L is last, one point behind the leader."
- question: "budget vs actual by division"
  sql: "SELECT Division, SUM(\"Budget (EUR)\") AS budget, SUM(\"Actual (EUR)\") AS actual FROM bva_report GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Division", "budget", "actual"]
  rows: [["Corporate", 14157000, 14164833.22], ["Operations", 6761040, 6961650.42], ["Commercial", 4995705, 5267835.39]]
  answers:
    - "You are **€480,574 (1.9%) over budget** in total.\n\n- **Commercial:** €5.27M vs €5.00M, 5.4% over\n- **Operations:** €6.96M vs €6.76M, 3.0% over\n- **Corporate:** €14.16M, essentially on budget (+€7,833)\n\n{Commercial|Operations} accounts for more than half of the overspend despite being the smallest division."
- question: "loan book by status"
  sql: "SELECT LN_STATUS, COUNT(*) AS loans, SUM(CUR_BAL) AS balance FROM LOAN_TAPE GROUP BY 1 ORDER BY 2 DESC"
  columns: ["LN_STATUS", "loans", "balance"]
  rows: [["Current", 889, 15461287.1], ["Paid Off", 250, 0.0], ["Delinquent", 165, 2802110.32], ["Charged Off", 96, 0.0]]
  answers:
    - "The book has **$18.3M outstanding**. Of that, $15.5M (889 loans) is current and $2.8M (165 loans) is delinquent, a delinquency rate of {15.3%|11.3%} by balance. Another 250 loans have been paid off and 96 charged off."
- question: "originations by year"
  sql: "SELECT year(ORIG_DT) AS year, SUM(ORIG_AMT) AS originated, AVG(INT_RATE) AS avg_rate FROM LOAN_TAPE GROUP BY 1 ORDER BY 1"
  columns: ["year", "originated", "avg_rate"]
  rows: [[2020, 10263000, 10.043462], [2021, 9539000, 9.705421], [2022, 10111900, 9.873796], [2023, 9553700, 9.990093], [2024, 3157200, 9.884063]]
  answers:
    - "Originations held at $9.5–10.3M a year from 2020 to 2023, with the high in **2020** ($10.26M). 2024 shows only $3.16M, about a third of the previous year, probably because it is incomplete. Average rates stayed close to 10%, and were lowest in {2021|2022}."
- question: "overtime by department"
  sql: "SELECT Dept, SUM(\"OT Hrs\") AS ot_hours, SUM(\"Reg Hrs\") AS reg_hours, SUM(\"OT Pay\") AS ot_pay FROM payroll_register GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Dept", "ot_hours", "reg_hours", "ot_pay"]
  rows: [["Admin", 1491, 38087, 76286.57], ["Production", 1366, 28565, 61157.29], ["Maintenance", 1184, 24838, 52416.3], ["Shipping", 1052, 22648, 52733.45], ["Sales", 965, 24676, 45893.13]]
  answers:
    - "Admin logs the most overtime, **1,491 hours** costing $76,287, but it is also the biggest department. Relative to regular hours, {Production and Maintenance|Sales and Admin} are highest at 4.8%. Total overtime was 6,058 hours and $288,487, about $48 an hour."
- question: "total payroll breakdown"
  sql: "SELECT SUM(\"Base Pay\") AS base, SUM(\"OT Pay\") AS overtime, SUM(Bonus) AS bonus, SUM(\"Gross Pay\") AS gross, SUM(\"Net Pay\") AS net FROM payroll_register"
  columns: ["base", "overtime", "bonus", "gross", "net"]
  rows: [[4351990.86, 288486.74, 147200, 4787677.58, 3692891.38]]
  answers:
    - "Gross payroll was **$4.79M**:\n\n- Base pay: $4,351,991 (90.9%)\n- Overtime: $288,487 (6.0%)\n- Bonuses: $147,200 (3.1%)\n\nEmployees took home $3.69M, so {23%|33%} went to taxes and deductions."
- question: "ROAS by platform"
  sql: "SELECT platform, SUM(cost_usd) AS spend, SUM(conv_value) AS revenue, SUM(conv_value)/SUM(cost_usd) AS roas FROM daily_stats JOIN campaigns USING (campaign_id) GROUP BY 1 ORDER BY 4 DESC"
  columns: ["platform", "spend", "revenue", "roas"]
  rows: [["TikTok", 94571.68, 353925.76, 3.742407], ["Google", 155276.93, 460967.45, 2.96868], ["Meta", 132494.51, 374710.15, 2.828118], ["Pinterest", 121271.78, 335064.09, 2.762919]]
  answers:
    - "**TikTok** has the best return, $3.74 per dollar spent, yet it gets the {smallest|largest} budget ($94.6K). Google (2.97x), Meta (2.83x) and Pinterest (2.76x) are close together. Blended ROAS is 3.03x on $504K of spend."
- question: "MRR by plan"
  sql: "SELECT plan_name, COUNT(*) AS accounts, SUM(mrr) AS mrr FROM accounts JOIN plans USING (plan_code) WHERE cancelled_on IS NULL GROUP BY 1 ORDER BY 3 DESC"
  columns: ["plan_name", "accounts", "mrr"]
  rows: [["Enterprise", 68, 121698.0], ["Business", 99, 105682.5], ["Team", 116, 70393.1], ["Starter", 156, 41351.4]]
  answers:
    - "Current MRR is **$339,125** from 439 accounts. Enterprise is only 15% of accounts but 36% of MRR ($121,698, about $1,790 each). Starter is the reverse, with the most accounts (156) and just {12%|18%} of MRR."
- question: "why do customers cancel"
  sql: "SELECT cancel_reason, COUNT(*) AS accounts, SUM(mrr) AS lost_mrr FROM accounts WHERE cancelled_on IS NOT NULL GROUP BY 1 ORDER BY 2 DESC"
  columns: ["cancel_reason", "accounts", "lost_mrr"]
  rows: [["too expensive", 63, 50820.6], ["not using it", 36, 34632.3], ["switched vendor", 36, 24854.1], ["went out of business", 26, 16731.9]]
  answers:
    - "**Price** is the main reason: 63 of 161 cancellations (39%) cited \"too expensive\", costing $50,821 in MRR. \"Not using it\" and \"switched vendor\" are tied at 36 each, though the former cost {more|less} ($34,632 vs $24,854). The other 26 went out of business."
- question: "open and click rates by email type"
  sql: "SELECT email_type, SUM(uniq_opens)/SUM(delivered) AS open_rate, SUM(uniq_clicks)/SUM(delivered) AS click_rate FROM mailings GROUP BY 1 ORDER BY 2 DESC"
  columns: ["email_type", "open_rate", "click_rate"]
  rows: [["Promo", 0.299049, 0.034493], ["Win-back", 0.296451, 0.031861], ["Newsletter", 0.2962, 0.035314], ["Product Launch", 0.284967, 0.033183], ["Event Invite", 0.274691, 0.032468]]
  answers:
    - "Promos have the best open rate (**29.9%**) and event invites the worst (27.5%). Clicks tell a slightly different story: {newsletters|promos} lead at 3.5%, and win-back emails are last at 3.2%."
- question: "satisfaction by product"
  sql: "SELECT product, AVG(q2_ease_of_use) AS ease, AVG(q3_support) AS support, AVG(q4_value_for_money) AS value FROM survey_responses GROUP BY 1"
  columns: ["product", "ease", "support", "value"]
  rows: [["Expenses", 3.357143, 3.353234, 3.011905], ["Invoicing", 3.405941, 3.609244, 2.947195], ["Payroll", 3.3147, 3.505348, 3.068323], ["Time Tracking", 3.242574, 3.376543, 3.207921]]
  answers:
    - "**Value for money** is the weakest score for every product (2.9–3.2 out of 5). Invoicing rates best on both ease of use (3.41) and support (3.61) but {lowest|highest} on value (2.95). Time Tracking is the hardest to use, at 3.24."
- question: "cost per mile by carrier"
  sql: "SELECT Carrier, SUM(\"Freight Cost\")/SUM(\"Distance (mi)\") AS cost_per_mile, COUNT(*) AS shipments FROM shipments GROUP BY 1 ORDER BY 2"
  columns: ["Carrier", "cost_per_mile", "shipments"]
  rows: [["Ironhorse", 0.864165, 222], ["Coastal Carriers", 0.910032, 290], ["Summit Express", 0.912555, 268], ["BlueArrow", 0.937854, 198], ["Redline Freight", 0.953584, 522]]
  answers:
    - "**Ironhorse** is the cheapest at $0.86 per mile. Redline Freight is the most expensive at $0.95, about 10% more, and it handles the largest share of your shipments (522, or {35%|45%}). The other three cost $0.91–0.94."
- question: "how many shipments were late?"
  sql: "SELECT COUNT(*) FILTER (WHERE \"Delivered Date\">\"Promised Date\") AS late, COUNT(\"Delivered Date\") AS delivered FROM shipments"
  columns: ["late", "delivered"]
  rows: [[393, 1452]]
  answers:
    - "**393 shipments** arrived late, which is 27% of the 1,452 delivered, or more than one in four. The on-time rate is therefore {73%|77%}."
- question: "fuel economy by vehicle type"
  sql: "SELECT vehicleType, SUM(kmDriven) AS km, SUM(fuelLitres) AS litres FROM fleetMonthly GROUP BY 1 ORDER BY 2 DESC"
  columns: ["vehicleType", "km", "litres"]
  rows: [["Van", 1754507, 176037.4], ["Rigid Truck", 1328384, 289804.9], ["Tractor Unit", 1125080, 372939.6], ["Pickup", 667160, 80039.4]]
  answers:
    - "Vans are the most economical, at **10.0 L/100 km**, followed by pickups (12.0), rigid trucks (21.8) and tractor units ({33.1|31.3}). Tractor units drive 23% of the kilometres but burn 41% of the fuel."
- question: "defects by type"
  sql: "SELECT \"Main Defect\", COUNT(*) AS lots FROM incoming_inspections WHERE \"Main Defect\" IS NOT NULL GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Main Defect", "lots"]
  rows: [["Out of tolerance", 204], ["Scratch", 126], ["Burr", 98], ["Porosity", 94], ["Rust", 80], ["Wrong label", 72]]
  answers:
    - "\"Out of tolerance\" is the most common defect, found in **204 of 674** affected lots (30%). Scratches are second (126). The remaining four types range from 72 to 98 lots, with {wrong labels|rust} the rarest."
- question: "yield by crop and season"
  sql: "SELECT Crop, Season, ROUND(AVG(Yield_t_per_ha),2) AS yield FROM field_records WHERE Season>=2023 GROUP BY 1,2 ORDER BY 1,2"
  columns: ["Crop", "Season", "yield"]
  rows: [["Barley", 2023, 6.15], ["Barley", 2024, 6.62], ["Canola", 2023, 3.42], ["Canola", 2024, 3.13], ["Maize", 2023, 9.4], ["Maize", 2024, 9.63], ["Oats", 2023, 4.9], ["Oats", 2024, 4.98], ["Peas", 2023, 3.97], ["Peas", 2024, 3.71], ["Wheat", 2023, 7.48], ["Wheat", 2024, 7.49]]
  answers:
    - "Maize is the highest-yielding crop in both seasons (9.40 and **9.63 t/ha**). Barley improved the most, from 6.15 to 6.62 (+7.6%), while wheat was flat at about 7.5. {Canola and peas|Canola and oats} both declined in 2024."
- question: "average trip"
  sql: "SELECT AVG(dist_km) AS km, AVG(dur_min) AS minutes, AVG(fare_amt) AS fare, AVG(tip_amt) AS tip FROM trips"
  columns: ["km", "minutes", "fare", "tip"]
  rows: [[11.466647, 24.746895, 25.260863, 1.992123]]
  answers:
    - "The average trip is **11.5 km** and takes about 25 minutes, an average speed of roughly {28|38} km/h. The fare averages 25.26, or 2.20 per km, plus a tip of 1.99 (8%)."
- question: "top 3 drivers by fares"
  sql: "SELECT drv_name, SUM(fare_amt) AS fares, COUNT(*) AS trips, AVG(rating) AS rating FROM trips JOIN drivers USING (drv_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 3"
  columns: ["drv_name", "fares", "trips", "rating"]
  rows: [["Carlos Vega", 4280.57, 184, 3.746032], ["Ahmed Karim", 4009.28, 182, 3.537736], ["Dmitri Orlov", 3669.25, 147, 3.968421]]
  answers:
    - "1. **Carlos Vega**: 4,281 from 184 trips\n2. **Ahmed Karim**: 4,009 from 182 trips\n3. **Dmitri Orlov**: 3,669 from 147 trips\n\nDmitri made the fewest trips of the three but has the best rating (3.97) and the {highest|lowest} average fare, about 25."
- question: "hires by source"
  sql: "SELECT source, COUNT(*) AS applications, COUNT(hired_on) AS hires FROM applications GROUP BY 1 ORDER BY 3 DESC"
  columns: ["source", "applications", "hires"]
  rows: [["LinkedIn", 505, 74], ["Indeed", 323, 63], ["Referral", 205, 46], ["Agency", 220, 37], ["Careers Page", 247, 31]]
  answers:
    - "LinkedIn delivers the most hires (**74** of 251), but **referrals convert best**: 22.4% of referred candidates are hired, against 19.5% for Indeed, 16.8% for agencies and 14.7% for LinkedIn. The careers page is the weakest at {12.6%|10.6%}."
- question: "days lost by absence type"
  sql: "SELECT ABS_TYPE, SUM(DAYS_LOST) AS days_lost, COUNT(*) AS absences FROM ABS_EXTRACT GROUP BY 1 ORDER BY 2 DESC"
  columns: ["ABS_TYPE", "days_lost", "absences"]
  rows: [["Annual Leave", 2262, 564], ["Sickness", 1677, 415], ["Unpaid", 595, 152], ["Compassionate", 587, 156], ["Jury Service", 369, 113]]
  answers:
    - "5,490 days were lost in total. Annual leave is the largest share (2,262 days, 41%), with **sickness** second at 1,677 days (31%). A typical absence lasts about {four|six} days. Unpaid leave, compassionate leave and jury service add up to 1,551."
- question: "marks by delivery mode"
  sql: "SELECT delivery_mode, AVG(final_mark) AS avg_mark, AVG(feedback_rating) AS avg_rating, COUNT(*) AS enrolments FROM enrolments GROUP BY 1 ORDER BY 2 DESC"
  columns: ["delivery_mode", "avg_mark", "avg_rating", "enrolments"]
  rows: [["classroom", 66.947047, 3.664671, 682], ["online", 66.575, 3.546448, 391], ["blended", 65.081633, 3.59322, 327]]
  answers:
    - "Delivery mode makes little difference. Classroom learners average **66.9**, online 66.6 and blended 65.1, so under two marks separate them. Classroom also gets the best feedback (3.66), and {online|blended} the lowest."
- question: "how much in fees is outstanding"
  sql: "SELECT SUM(fee_due) AS due, SUM(fee_paid) AS paid FROM enrolments"
  columns: ["due", "paid"]
  rows: [[349110.25, 297640.13]]
  answers:
    - "**£51,470** is outstanding. You have collected £297,640 of the £349,110 due, or {85.3%|83.5%}."
- question: "new members by year"
  sql: "SELECT year(joined) AS year, COUNT(*) AS joins FROM members GROUP BY 1 ORDER BY 1"
  columns: ["year", "joins"]
  rows: [[2021, 278], [2022, 272], [2023, 277], [2024, 299], [2025, 74]]
  answers:
    - "Sign-ups were steady at 272–278 a year through 2023, then rose 8% to a record **299 in 2024**. 2025 has 74 so far. That makes {1,200|1,126} members since 2021."
- question: "arrest rate by offence category"
  sql: "SELECT OFFENSE_CAT, COUNT(*) AS incidents, ROUND(100*AVG((ARREST::VARCHAR IN ('Y','true'))::INT),1) AS arrest_pct FROM incidents GROUP BY 1 ORDER BY 2 DESC"
  columns: ["OFFENSE_CAT", "incidents", "arrest_pct"]
  rows: [["PROPERTY", 1467, 13.1], ["VIOLENT", 533, 35.1]]
  answers:
    - "Violent offences are much {more|less} likely to end in an arrest: **35.1%** of 533 incidents, compared with 13.1% of 1,467 property offences. That is about 2.7 times the rate. Overall, roughly 19% of incidents led to an arrest."
- question: "turnout by area type and year"
  sql: "SELECT areaType, electionYear, ROUND(AVG(turnoutPct),1) AS turnout_pct FROM ward_results GROUP BY 1,2 ORDER BY 1,2"
  columns: ["areaType", "electionYear", "turnout_pct"]
  rows: [["Rural", 2016, 36.7], ["Rural", 2020, 40.0], ["Rural", 2024, 39.9], ["Suburban", 2016, 36.7], ["Suburban", 2020, 37.7], ["Suburban", 2024, 38.8], ["Urban", 2016, 36.4], ["Urban", 2020, 38.2], ["Urban", 2024, 39.1]]
  answers:
    - "Turnout has risen everywhere since 2016, when it was about 36.5% in all three area types. In 2024 it was highest in **rural** wards (39.9%), ahead of urban (39.1%) and suburban (38.8%). Rural wards gained the most over the period, {3.2|4.2} points, though all of that came by 2020."
- question: "bestselling books"
  sql: "SELECT title, genre, copies_sold, average_rating FROM books ORDER BY copies_sold DESC LIMIT 5"
  columns: ["title", "genre", "copies_sold", "average_rating"]
  rows: [["The Wild Mirror", "Crime", 430796, 3.61], ["The Wild Crown", "Crime", 420698, 4.56], ["The Salt Road", "Crime", 400975, 3.28], ["The Quiet Map", "Biography", 396410, 3.72], ["The Silent Valley", "Crime", 375136, 3.66]]
  answers:
    - "**The Wild Mirror** is the bestseller with 430,796 copies, about 10,000 more than The Wild Crown. {Four|Three} of the top five are crime novels; the exception is The Quiet Map, a biography. The Wild Crown has easily the best rating (4.56)."
- question: "funding by stage"
  sql: "SELECT stage, COUNT(*) AS rounds, SUM(amount_usd) AS raised, MEDIAN(amount_usd) AS median_round FROM funding_rounds GROUP BY 1 ORDER BY 4"
  columns: ["stage", "rounds", "raised", "median_round"]
  rows: [["Seed", 300, 430119000, 1434000.0], ["Series A", 207, 1505428000, 7647000.0], ["Series B", 130, 2955555000, 23781000.0], ["Series C", 61, 4725798000, 80956000.0]]
  answers:
    - "Round sizes grow steeply by stage: the median is **$1.4M** at Seed, $7.6M at Series A, $23.8M at Series B and $81.0M at Series C. Series C is just 9% of the 698 rounds but {49%|59%} of the $9.6B raised."
- question: "quote outcomes"
  sql: "SELECT Outcome, COUNT(*) AS quotes, SUM(\"Quoted (£)\") AS value FROM Quotes GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Outcome", "quotes", "value"]
  rows: [["Declined", 643, 3597159], ["Accepted", 392, 2229226], ["Pending", 65, 344795]]
  answers:
    - "Of 1,100 quotes, **392 were accepted** (£2.23M), 643 declined (£3.60M) and 65 are pending (£345K). Ignoring the pending ones, you win {38%|42%} of quotes."
- question: "attainment by team"
  sql: "SELECT TEAM, SUM(SALES_AMT) AS sales, SUM(TGT_AMT) AS target, ROUND(100*SUM(SALES_AMT)/SUM(TGT_AMT),1) AS attainment_pct FROM rep_performance GROUP BY 1 ORDER BY 4 DESC"
  columns: ["TEAM", "sales", "target", "attainment_pct"]
  rows: [["Field", 16760887, 16020000, 104.6], ["Inside", 8965487, 9300000, 96.4]]
  answers:
    - "The **Field** team is ahead of target at 104.6% (£16.76M against £16.02M), while Inside sales is {£335K short|£335K ahead} at 96.4%. Combined, you are at 101.6% of target."
- question: "hire income by client type"
  sql: "SELECT ClientType, SUM(HireCharge) AS hire, SUM(DamageCharge) AS damage FROM Hires JOIN Clients USING (ClientID) GROUP BY 1 ORDER BY 2 DESC"
  columns: ["ClientType", "hire", "damage"]
  rows: [["Trade", 381498, 14842], ["DIY", 175668, 8002]]
  answers:
    - "Trade clients bring in **£381,498**, more than twice as much as DIY customers (£175,668) and 68% of hire income. DIY customers cause proportionally {more|less} damage, though: 4.6% of hire charges versus 3.9%."
- question: "sales and profit by region"
  sql: "SELECT Region, SUM(Sales) AS sales, SUM(Profit) AS profit FROM Superstore GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Region", "sales", "profit"]
  rows: [["West", 403448.81, 54744.66], ["East", 249028.46, 35421.23], ["Central", 219009.32, 22635.23], ["South", 136303.32, 16463.23]]
  answers:
    - "The **West** leads on both sales ($403K, 40% of the total) and profit ($54.7K). The East has the best margin, 14.2%, and {Central|the South} the worst at 10.3%. Overall you made $129K on $1.01M of sales, a 12.8% margin."
- question: "yearly sales growth"
  sql: "WITH y AS (SELECT year(\"Order Date\") AS year, SUM(Sales) AS sales FROM Superstore GROUP BY 1) SELECT year, sales, 100*(sales/lag(sales) OVER (ORDER BY year)-1) AS growth_pct FROM y ORDER BY 1"
  columns: ["year", "sales", "growth_pct"]
  rows: [[2021, 291433.63, null], [2022, 374029.28, 28.341153], [2023, 342327.0, -8.475882]]
  answers:
    - "Sales jumped **28.3% in 2022** to $374,029, then fell 8.5% in 2023 to $342,327. Even so, 2023 was {17%|27%} higher than 2021 ($291,434)."
- question: "does discounting hurt profit"
  sql: "SELECT Discount, SUM(Profit) AS profit, COUNT(*) AS lines FROM Superstore GROUP BY 1 ORDER BY 1"
  columns: ["Discount", "profit", "lines"]
  rows: [[0.0, 113233.66, 798], [0.1, 21103.19, 277], [0.2, 13623.91, 460], [0.4, -5772.8, 166], [0.6, -12923.61, 199]]
  answers:
    - "**Yes.** Lines with no discount earn $113,234, about $142 each. That drops to $76 per line at 10% off and $30 at 20% off. At 40% and 60% you lose money: {$18,696|$16,896} in total across 365 lines."
- question: "average balance by education"
  sql: "SELECT education, AVG(balance) AS avg_balance, MEDIAN(balance) AS median_balance FROM bank GROUP BY 1 ORDER BY 2 DESC"
  columns: ["education", "avg_balance", "median_balance"]
  rows: [["unknown", 2357.882653, 962.5], ["secondary", 2119.077434, 863.0], ["primary", 1966.165094, 857.0], ["tertiary", 1820.446721, 834.5]]
  answers:
    - "Customers with unknown education have the highest average balance (**2,358**), followed by secondary (2,119) and primary (1,966). Surprisingly, tertiary is the lowest at 1,820. Medians are far {lower|higher}, between 835 and 963, so a few large accounts skew the means."
- question: "salary by experience level"
  sql: "SELECT experience_level, AVG(salary_in_usd) AS avg_salary, COUNT(*) AS n FROM ds_salaries GROUP BY 1 ORDER BY 2"
  columns: ["experience_level", "avg_salary", "n"]
  rows: [["EN", 67810.892655, 177], ["MI", 100303.693878, 392], ["SE", 137523.346304, 771], ["EX", 171776.91875, 160]]
  answers:
    - "Pay rises by roughly $32–37K with each step:\n\n| Level | Average salary |\n|---|---|\n| Entry | $67,811 |\n| Mid | $100,304 |\n| Senior | $137,523 |\n| Executive | $171,777 |\n\nExecutives earn about {2.5|3.5} times as much as entry-level staff. Seniors make up just over half of the sample (771 of 1,500)."
- question: "most streamed songs"
  sql: "SELECT track_name, streams FROM most_streamed_songs ORDER BY streams DESC LIMIT 3"
  columns: ["track_name", "streams"]
  rows: [["Endless Wings", 2660446409], ["Slow Skies", 2604789490], ["Burning Waves", 2586033493]]
  answers:
    - "**Endless Wings** is the most streamed song with 2.66 billion streams, about {56 million|156 million} ahead of Slow Skies (2.60 billion). Burning Waves is third with 2.59 billion."
- question: "delivery time"
  sql: "SELECT AVG(date_diff('day',\"Order Date\",\"Delivery Date\")) AS avg_days, MIN(date_diff('day',\"Order Date\",\"Delivery Date\")) AS min_days, MAX(date_diff('day',\"Order Date\",\"Delivery Date\")) AS max_days FROM Sales"
  columns: ["avg_days", "min_days", "max_days"]
  rows: [[4.446224, 2, 7]]
  answers:
    - "Orders take **4.4 days** to arrive on average. The fastest took 2 days and the slowest {7|9}."
- question: "trade balance by year"
  sql: "SELECT ref_year, SUM(exports_fob_eur_million) AS exports_eur_m, SUM(imports_cif_eur_million) AS imports_eur_m FROM external_trade GROUP BY 1 ORDER BY 1"
  columns: ["ref_year", "exports_eur_m", "imports_eur_m"]
  rows: [[2017, 36557.4, 45543.5], [2018, 38556.3, 49219.8], [2019, 39993.2, 51955.0], [2020, 42113.4, 54849.3], [2021, 43335.0, 57304.8], [2022, 45356.6, 59890.9], [2023, 47388.3, 64284.2], [2024, 48133.2, 66486.8]]
  answers:
    - "The trade deficit has **widened every year**, doubling from €9.0bn in 2017 to €18.4bn in 2024. Exports grew 32% over the period to €48.1bn, but imports grew {faster|more slowly}, by 46% to €66.5bn."
- question: "admissions funnel"
  sql: "SELECT SUM(applicationsReceived) AS applications, SUM(offersOfAdmissionMade) AS offers, SUM(firstYearStudentsEnrolled) AS enrolled FROM annual_returns"
  columns: ["applications", "offers", "enrolled"]
  rows: [[9869656, 3053327, 1165612]]
  answers:
    - "Of **9.87M applications**, 3.05M received an offer (30.9%), and 1.17M students enrolled, a yield of {38.2%|32.8%}. End to end, about 12% of applications turn into an enrolment."
- question: "hires and separations by year"
  sql: "SELECT PAYROLL_YEAR, SUM(NEW_HIRES) AS hires, SUM(SEPARATIONS) AS separations FROM city_payroll_summary GROUP BY 1 ORDER BY 1"
  columns: ["PAYROLL_YEAR", "hires", "separations"]
  rows: [[2018, 801, 870], [2019, 895, 777], [2020, 903, 851], [2021, 893, 772], [2022, 841, 869], [2023, 940, 803], [2024, 904, 877]]
  answers:
    - "Hires exceeded separations in five of the seven years; the exceptions were 2018 (−69) and {2022|2020} (−28). The best year was 2023, with 940 hires and a net gain of 137. Over the whole period headcount grew by 358."
- question: "visits by city"
  sql: "SELECT City, SUM(\"Total visits\") AS visits, COUNT(DISTINCT \"Site code\") AS museums FROM monthly_visits JOIN museums USING (\"Site code\") GROUP BY 1 ORDER BY 2 DESC"
  columns: ["City", "visits", "museums"]
  rows: [["Kingsport", 11805653, 5], ["Wexham", 10607053, 5], ["Stonebridge", 3135804, 4], ["Averley", 2610170, 2]]
  answers:
    - "**Kingsport** (11.8M visits) and **Wexham** (10.6M) together account for 80% of all visits, with five museums each. Stonebridge has four museums but only 3.1M visits, which is the {lowest|highest} per museum, at about 784,000. Averley's two drew 2.6M."
- question: "issues by type and priority"
  sql: "SELECT \"Issue Type\", COUNT(*) AS issues, COUNT(Resolved) AS resolved FROM jira GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Issue Type", "issues", "resolved"]
  rows: [["Story", 365, 294], ["Bug", 201, 174], ["Task", 187, 144], ["Spike", 147, 110]]
  answers:
    - "There are 900 issues, of which **722 (80%)** are resolved. Stories are the largest group (365). Bugs have the best resolution rate, 87%, with only 27 still open, while {spikes|tasks} have the worst at 75%."
- question: "cost per conversion by device"
  sql: "SELECT Device, SUM(Cost) AS cost, SUM(Clicks) AS clicks, SUM(Conversions) AS conversions FROM campaign_report GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Device", "cost", "clicks", "conversions"]
  rows: [["Mobile phones", 113661.02, 81570, 3678], ["Computers", 74927.71, 52972, 2217]]
  answers:
    - "Mobile is {cheaper|more expensive}, at **$30.90** per conversion compared with $33.80 on computers. Clicks cost about the same ($1.39 vs $1.41), so the difference comes from mobile's higher conversion rate, 4.5% against 4.2%."
- question: "hours by user"
  sql: "SELECT \"User\", SUM(\"Duration (decimal)\") AS hours, SUM(\"Amount (USD)\") AS billed FROM time_entries GROUP BY 1 ORDER BY 2 DESC"
  columns: ["User", "hours", "billed"]
  rows: [["Alice Moran", 1334.5, 119040.0], ["Bilal Khan", 841.0, 61773.75], ["Chloe Dunn", 645.5, 53322.5], ["Diego Vega", 598.5, 39142.5], ["Emma Strand", 528.0, 48790.0], ["Felix Roth", 521.75, 29062.5]]
  answers:
    - "**Alice Moran** logged the most time, 1,334.5 hours (30% of the team's 4,469), and billed $119,040. Emma Strand has the highest effective rate at $92 an hour, just above Alice's $89, and Felix Roth the lowest at {$56|$65}."
- question: "generation vs target by site"
  sql: "SELECT site_name, SUM(gen_mwh) AS generated_mwh, SUM(target_mwh) AS target_mwh FROM monthly_output JOIN turbines USING (wtg_id) JOIN sites USING (site_cd) GROUP BY 1 ORDER BY 2 DESC"
  columns: ["site_name", "generated_mwh", "target_mwh"]
  rows: [["Black Law Ridge", 272463.6, 272102.4], ["High Fell", 249384.0, 247663.2], ["Skerry Point", 203472.5, 202854.0], ["Carn Moor", 66141.7, 65989.2]]
  answers:
    - "All four sites are slightly {above|below} target. The fleet generated **791,462 MWh** against a target of 788,609, a surplus of 0.4%. High Fell did best (+0.7%), and Black Law Ridge is the largest producer with 272,464 MWh."
- question: "generation by quarter of the year"
  sql: "SELECT quarter(month) AS quarter, SUM(gen_mwh) AS mwh, AVG(avg_wind_ms) AS wind_ms FROM monthly_output GROUP BY 1 ORDER BY 1"
  columns: ["quarter", "mwh", "wind_ms"]
  rows: [[1, 230706.1, 9.021914], [2, 179754.6, 7.03642], [3, 165735.4, 6.493827], [4, 215265.7, 8.437654]]
  answers:
    - "Output follows the wind. **Q1** is the strongest quarter (230,706 MWh at 9.0 m/s) and Q3 the weakest (165,735 MWh at 6.5 m/s), 28% lower. The two winter quarters produce {56%|66%} of the year's energy."
- question: "sales by payer"
  sql: "SELECT PAYER, SUM(SALE_AMT) AS sales, COUNT(*) AS fills FROM fills GROUP BY 1 ORDER BY 2 DESC"
  columns: ["PAYER", "sales", "fills"]
  rows: [["Commercial", 35803.25, 783], ["Medicare", 19357.42, 430], ["Medicaid", 18233.57, 380], ["Cash", 15894.81, 357]]
  answers:
    - "Commercial insurance pays for **40%** of sales ($35,803). Medicare ($19,357) and Medicaid ($18,234) together come to slightly {more|less}, $37,591, and cash customers make up the last 18%. The average fill is about $46."
- question: "reprint rate by press"
  sql: "SELECT Press, COUNT(*) AS jobs, COUNT(*) FILTER (WHERE \"Reprint?\"::VARCHAR IN ('Yes','Y','true')) AS reprints FROM jobs GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Press", "jobs", "reprints"]
  rows: [["Xerox", 588, 29], ["Heidelberg", 338, 22], ["Roland", 274, 7]]
  answers:
    - "The **Heidelberg** has the highest reprint rate, 6.5% (22 of 338 jobs), followed by the Xerox at 4.9% and the Roland at 2.6%. The {Xerox|Heidelberg} has the most reprints (29) simply because it runs nearly half the jobs."
- question: "top products by revenue"
  sql: "SELECT product_name, SUM(quantity) AS units, SUM(quantity*unit_price) AS revenue FROM order_items JOIN products USING (product_id) GROUP BY 1 ORDER BY 3 DESC LIMIT 5"
  columns: ["product_name", "units", "revenue"]
  rows: [["Wool Throw", 334, 39746], ["Linen Duvet Cover", 261, 36279], ["Waffle Robe", 350, 31150], ["Down Pillow", 325, 22425], ["Percale Sheet", 315, 18585]]
  answers:
    - "Your top five products by revenue:\n\n| # | Product | Units | Revenue |\n|---|---|---|---|\n| 1 | Wool Throw | 334 | 39,746 |\n| 2 | Linen Duvet Cover | 261 | 36,279 |\n| 3 | Waffle Robe | 350 | 31,150 |\n| 4 | Down Pillow | 325 | 22,425 |\n| 5 | Percale Sheet | 315 | 18,585 |\n\nThe {Waffle Robe|Wool Throw} sells the most units, while the duvet cover earns its place on price (139 each)."
- question: "orders by status"
  sql: "SELECT status, COUNT(*) AS orders FROM orders GROUP BY 1 ORDER BY 2 DESC"
  columns: ["status", "orders"]
  rows: [["delivered", 696], ["returned", 109], ["cancelled", 95]]
  answers:
    - "Out of 900 orders, **696 were delivered** (77%), 109 were returned (12%) and 95 cancelled (11%). In other words, {204|240} orders, nearly a quarter, didn't end in a kept sale."
- question: "customers by acquisition source"
  sql: "SELECT acquisition_source, COUNT(*) AS customers FROM customers GROUP BY 1 ORDER BY 2 DESC"
  columns: ["acquisition_source", "customers"]
  rows: [["Google", 100], ["Instagram", 59], ["Podcast", 44], ["Referral", 37]]
  answers:
    - "Google is the biggest source with **100 of your 240 customers**, {as many as|fewer than} Instagram (59) and Referral (37) put together, and then some. Podcasts brought in 44."
- question: "sales by rep"
  sql: "SELECT SLS_REP, SUM(NET_AMT) AS sales, COUNT(*) AS invoices FROM invoices JOIN accounts USING (ACCT_NO) GROUP BY 1 ORDER BY 2 DESC"
  columns: ["SLS_REP", "sales", "invoices"]
  rows: [["Luis Ortega", 1168548.12, 565], ["Dana Kowalski", 1034737.02, 484], ["Pam Whitfield", 372455.69, 181], ["Greg Sato", 369997.84, 170]]
  answers:
    - "Two reps account for three quarters of sales: **Luis Ortega** ($1.17M) and **Dana Kowalski** ($1.03M). Pam Whitfield and Greg Sato are almost level at about $370K each. Invoice sizes are similar for all four, around {$2,100|$2,600}."
- question: "how much is unpaid?"
  sql: "SELECT SUM(NET_AMT) FILTER (WHERE PAID_DT IS NULL) AS unpaid, COUNT(*) FILTER (WHERE PAID_DT IS NULL) AS unpaid_invoices, SUM(NET_AMT) AS total_invoiced FROM invoices"
  columns: ["unpaid", "unpaid_invoices", "total_invoiced"]
  rows: [[291266.13, 144, 2945738.67]]
  answers:
    - "**$291,266** is still unpaid, across 144 invoices (about $2,023 each). That is {9.9%|19.9%} of the $2.95M invoiced."
- question: "members by tier"
  sql: "SELECT tier, COUNT(*) AS members, AVG(spend_2024) AS avg_spend FROM members GROUP BY 1 ORDER BY 2 DESC"
  columns: ["tier", "members", "avg_spend"]
  rows: [["Bronze", 805, 467.791143], ["Silver", 272, 851.770772], ["Gold", 236, 1385.497797], ["Platinum", 187, 1716.723743]]
  answers:
    - "More than half of members are Bronze (**805**), and the tiers get smaller from there: 272 Silver, 236 Gold and 187 Platinum. Spend goes the other way, with Platinum members averaging $1,717, or {3.7|2.7} times the Bronze average of $468."
- question: "do men or women visit more"
  sql: "SELECT gender, AVG(visits_2024) AS avg_visits, COUNT(*) AS members FROM members GROUP BY 1 ORDER BY 2 DESC"
  columns: ["gender", "avg_visits", "members"]
  rows: [["F", 19.874869, 951], ["M", 18.162113, 549]]
  answers:
    - "{Women|Men} visit slightly more often: 19.9 times in 2024 on average, compared with 18.2, or about 9% more. Women also make up 63% of members."
- question: "sales by payment method"
  sql: "SELECT \"paid with\", SUM(\"check total\") AS sales FROM guest_checks GROUP BY 1 ORDER BY 2 DESC"
  columns: ["paid with", "sales"]
  rows: [["Visa", 94142.76], ["Mastercard", 56296.29], ["Amex", 45448.66], ["Cash", 37102.9]]
  answers:
    - "Cards account for **84%** of sales. Visa is the largest at $94,143, then Mastercard ($56,296) and Amex ($45,449). Cash is the smallest at {$37,103|$31,703}."
- question: "monthly sales"
  sql: "SELECT strftime(\"business date\",'%Y-%m') AS month, SUM(\"check total\") AS sales FROM guest_checks GROUP BY 1 ORDER BY 1"
  columns: ["month", "sales"]
  rows: [["2023-09", 26022.03], ["2023-10", 28956.63], ["2023-11", 25155.47], ["2023-12", 29734.96], ["2024-01", 30097.4], ["2024-02", 28568.86], ["2024-03", 27738.35], ["2024-04", 30904.9], ["2024-05", 5812.01]]
  answers:
    - "Monthly sales have run between $25K and $31K, with the best month in **April 2024** ($30,905) and the weakest full month in {November|September} 2023. May 2024 ($5,812) is only a partial month. The eight full months average about $28,400."
- question: "actual spend by year"
  sql: "SELECT FY, SUM(\"Actual (EUR)\") AS actual FROM bva_report GROUP BY 1 ORDER BY 1"
  columns: ["FY", "actual"]
  rows: [[2023, 14665138.45], [2024, 11729180.58]]
  answers:
    - "Actual spend was **€14.67M in FY2023** and **€11.73M in FY2024**, a {decrease|rise} of €2.94M (20%). Check whether FY2024 is complete before reading this as a saving."
- question: "average FICO and rate by branch"
  sql: "SELECT BRANCH, AVG(FICO) AS avg_fico, AVG(INT_RATE) AS avg_rate FROM LOAN_TAPE GROUP BY 1 ORDER BY 2 DESC"
  columns: ["BRANCH", "avg_fico", "avg_rate"]
  rows: [["Hillcrest", 695.893048, 9.79016], ["Riverside", 694.821803, 9.83935], ["Downtown", 693.57047, 9.852383], ["Maple Grove", 690.547009, 9.974573], ["Eastport", 685.656863, 10.150686]]
  answers:
    - "Branches with better credit scores charge lower rates. **Hillcrest** has the highest average FICO (696) and the lowest rate (9.79%), and Eastport the lowest FICO (686) and the highest rate ({10.15%|10.51%}). The differences are small: 10 points and 0.36 percentage points."
- question: "total charge-offs"
  sql: "SELECT SUM(CHGOFF_AMT) AS charged_off, SUM(ORIG_AMT) AS originated FROM LOAN_TAPE"
  columns: ["charged_off", "originated"]
  rows: [[1667541.58, 42624800]]
  answers:
    - "Charge-offs total **$1.67M**, which is {3.9%|2.9%} of the $42.6M originated, or about $39 for every $1,000 lent."
- question: "average hourly rate by contract"
  sql: "SELECT Contract, AVG(\"Rate ($/hr)\") AS avg_rate, COUNT(DISTINCT \"Emp #\") AS employees FROM payroll_register GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Contract", "avg_rate", "employees"]
  rows: [["Part-time", 33.22606, 21], ["Full-time", 31.133518, 34], ["Temp", 29.714746, 17]]
  answers:
    - "Part-time staff have the highest average rate, **$33.23 an hour**, which is $2.10 more than full-timers ($31.13). Temps are paid the least at $29.71. {Full-time|Part-time} is the largest group, with 34 of 72 employees."
- question: "spend by objective"
  sql: "SELECT objective, SUM(cost_usd) AS spend, SUM(conv) AS conversions, SUM(cost_usd)/SUM(conv) AS cpa FROM daily_stats JOIN campaigns USING (campaign_id) GROUP BY 1 ORDER BY 2 DESC"
  columns: ["objective", "spend", "conversions", "cpa"]
  rows: [["Sales", 245269.0, 9805, 25.014686], ["Awareness", 140492.56, 5278, 26.618522], ["Retargeting", 117853.34, 4741, 24.858329]]
  answers:
    - "Nearly half of the budget goes to **Sales** campaigns ($245K), with $140K on Awareness and $118K on Retargeting. Retargeting has the lowest cost per acquisition, $24.86, just 15 cents under Sales; Awareness is about {7%|17%} more expensive at $26.62."
- question: "overall CTR"
  sql: "SELECT SUM(clicks) AS clicks, SUM(impr) AS impressions, SUM(cost_usd) AS cost FROM daily_stats"
  columns: ["clicks", "impressions", "cost"]
  rows: [[566967, 33502176, 503614.9]]
  answers:
    - "Overall CTR is **1.69%** (566,967 clicks from 33.5M impressions). With $503,615 spent, that works out to $0.89 per click and a CPM of {$15.03|$13.05}."
- question: "accounts by country"
  sql: "SELECT country, COUNT(*) AS accounts FROM accounts GROUP BY 1 ORDER BY 2 DESC"
  columns: ["country", "accounts"]
  rows: [["United States", 178], ["France", 89], ["Canada", 88], ["United Kingdom", 88], ["Australia", 79], ["Germany", 78]]
  answers:
    - "The **United States** has the most accounts, 178 of 600 (30%), exactly twice as many as France (89). Canada and the UK are tied at 88, with Australia (79) and Germany (78) just behind. So {70%|60%} of accounts are outside the US."
- question: "monthly vs annual churn"
  sql: "SELECT billing_cycle, COUNT(*) AS accounts, COUNT(cancelled_on) AS cancelled FROM accounts GROUP BY 1"
  columns: ["billing_cycle", "accounts", "cancelled"]
  rows: [["annual", 213, 50], ["monthly", 387, 111]]
  answers:
    - "Monthly accounts churn {more|less}: **28.7%** (111 of 387) have cancelled, versus **23.5%** (50 of 213) of annual accounts. The gap is 5.2 points."
- question: "best send hour"
  sql: "SELECT send_hr, ROUND(100*SUM(uniq_opens)/SUM(delivered),1) AS open_pct FROM mailings GROUP BY 1 ORDER BY 1"
  columns: ["send_hr", "open_pct"]
  rows: [[7, 28.7], [9, 29.7], [12, 27.8], [17, 30.0], [20, 29.5]]
  answers:
    - "**5 pm** is the best time to send, with a 30.0% open rate, closely followed by 9 am (29.7%) and 8 pm (29.5%). {Noon|7 am} is the worst at 27.8%. The whole range is only 2.2 points."
- question: "recommend score by segment"
  sql: "SELECT segment, AVG(q1_recommend_0_10) AS avg_score, COUNT(*) AS responses FROM survey_responses GROUP BY 1 ORDER BY 2 DESC"
  columns: ["segment", "avg_score", "responses"]
  rows: [["Enterprise", 6.623656, 279], ["Small Business", 6.546457, 635], ["Mid-Market", 6.546012, 326]]
  answers:
    - "All three segments score about the same. Enterprise is marginally highest at **6.62** out of 10, and Small Business and Mid-Market are level at 6.55. Small businesses gave {just over half|about a third} of the 1,240 responses."
- question: "top destinations"
  sql: "SELECT \"Destination City\", COUNT(*) AS shipments, SUM(\"Freight Cost\") AS freight FROM shipments GROUP BY 1 ORDER BY 2 DESC LIMIT 4"
  columns: ["Destination City", "shipments", "freight"]
  rows: [["Dallas", 376, 367682.58], ["Atlanta", 211, 200921.54], ["Denver", 179, 165928.16], ["Chicago", 173, 197692.92]]
  answers:
    - "**Dallas** is the top destination by a distance, with 376 shipments and $367,683 in freight. Atlanta follows with 211, then Denver (179) and Chicago (173). {Chicago|Denver} is the most expensive of the four per shipment, at about $1,143."
- question: "heaviest shipment"
  sql: "SELECT \"Shipment No\", Customer, \"Weight (lb)\", \"Freight Cost\" FROM shipments ORDER BY 3 DESC LIMIT 1"
  columns: ["Shipment No", "Customer", "Weight (lb)", "Freight Cost"]
  rows: [["SH-40280", "Harlow Foods", 41988, 5146.4]]
  answers:
    - "The heaviest shipment was **SH-40280** for Harlow Foods, at {41,988|49,188} lb (about 21 US tons). Freight came to $5,146.40, or roughly 12 cents per pound."
- question: "speeding by depot"
  sql: "SELECT depot, SUM(speedingEvents) AS events, SUM(kmDriven) AS km FROM fleetMonthly GROUP BY 1 ORDER BY 2 DESC"
  columns: ["depot", "events", "km"]
  rows: [["Cork", 621, 1529761], ["Limerick", 555, 1437898], ["Dublin", 426, 985348], ["Galway", 410, 922124]]
  answers:
    - "Cork has the most speeding events (**621**), but its vehicles also drive the furthest. Per 10,000 km, {Galway|Cork} is worst at 4.4, followed by Dublin (4.3), and Limerick is best at 3.9."
- question: "nonconformance cost by shift"
  sql: "SELECT Shift, SUM(\"Nonconformance Cost ($)\") AS cost, COUNT(*) AS lots FROM incoming_inspections GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Shift", "cost", "lots"]
  rows: [["Day", 300199.8, 567], ["Evening", 189799.47, 363], ["Night", 141065.51, 270]]
  answers:
    - "The day shift accounts for **$300,200**, 48% of the $631K total, in line with its 47% share of lots. Evening adds $189,799 and night $141,066. Cost per lot is nearly identical, at {$522–529|$552–559}."
- question: "harvest by season"
  sql: "SELECT Season, SUM(Harvest_t) AS tonnes, SUM(Area_ha) AS hectares FROM field_records GROUP BY 1 ORDER BY 1"
  columns: ["Season", "tonnes", "hectares"]
  rows: [[2019, 16594.1, 2643.6], [2020, 15655.6, 2643.6], [2021, 16460.9, 2643.6], [2022, 15263.2, 2643.6], [2023, 17423.2, 2643.6], [2024, 15824.6, 2643.6]]
  answers:
    - "The best harvest was in **2023**, at 17,423 tonnes (6.6 t/ha), and the worst in 2022, at 15,263. The area has been constant at 2,644 ha, so the swings are all yield. 2024 was {down 9%|up 9%} at 15,825 tonnes, a little below the six-year average of 16,204."
- question: "how do people book"
  sql: "SELECT booked_via, COUNT(*) AS trips, AVG(wait_min) AS avg_wait_min FROM trips GROUP BY 1 ORDER BY 2 DESC"
  columns: ["booked_via", "trips", "avg_wait_min"]
  rows: [["app", 927, 9.722762], ["phone", 516, 9.695736], ["street", 457, 9.792123]]
  answers:
    - "The **app** is the most popular way to book, with 927 trips (49%). Phone bookings (516) and street hails (457) share the rest. The wait is just under {10|8} minutes whichever way people book."
- question: "applications by stage"
  sql: "SELECT stage, COUNT(*) AS applications FROM applications GROUP BY 1 ORDER BY 2 DESC"
  columns: ["stage", "applications"]
  rows: [["Rejected", 712], ["Hired", 251], ["Screening", 153], ["Interview", 138], ["Withdrew", 128], ["Offer Declined", 118]]
  answers:
    - "Of 1,500 applications, **251 led to a hire** (17%) and 712 were rejected. 291 are still in progress (153 in screening, 138 at interview), and 128 withdrew. Notably, 118 candidates declined an offer, which is {32%|22%} of the 369 offers made."
- question: "offered vs expected salary"
  sql: "SELECT AVG(expected_salary) AS expected, AVG(offered_salary) AS offered, COUNT(*) AS offers FROM applications WHERE offered_salary IS NOT NULL"
  columns: ["expected", "offered", "offers"]
  rows: [[102864.498645, 102376.693767, 369]]
  answers:
    - "Offers are very close to expectations: **102,377** offered on average against 102,865 expected, about 488 (0.5%) {less|more}, across 369 offers."
- question: "top sickness reasons"
  sql: "SELECT SICK_RSN, SUM(DAYS_LOST) AS days FROM ABS_EXTRACT WHERE SICK_RSN IS NOT NULL GROUP BY 1 ORDER BY 2 DESC"
  columns: ["SICK_RSN", "days"]
  rows: [["Cold/Flu", 522], ["Migraine", 261], ["Stress", 252], ["Back Pain", 226], ["Injury at Work", 217], ["Stomach", 199]]
  answers:
    - "**Colds and flu** cause the most lost time, 522 days or 31% of the total, exactly double migraine (261). Stress is third with 252 days. Back pain and injuries at work together account for {443|463} days."
- question: "enrolments by faculty"
  sql: "SELECT faculty, COUNT(*) AS enrolments, SUM(fee_paid) AS fees FROM enrolments JOIN courses USING (course_code) GROUP BY 1 ORDER BY 2 DESC"
  columns: ["faculty", "enrolments", "fees"]
  rows: [["IT", 510, 103167.0], ["Languages", 305, 59209.88], ["Business", 304, 94135.0], ["Arts", 281, 41128.25]]
  answers:
    - "**IT** is the largest faculty, with 510 enrolments and £103,167 in fees. Languages (305) and Business (304) are neck and neck on enrolments, but Business earns {59%|39%} more in fees. Arts is the smallest on both measures."
- question: "dues by plan"
  sql: "SELECT plan, COUNT(*) AS members, SUM(\"monthly dues ($)\") AS monthly_dues FROM members WHERE cancelled IS NULL GROUP BY 1 ORDER BY 3 DESC"
  columns: ["plan", "members", "monthly_dues"]
  rows: [["Premium", 176, 11931], ["Standard", 272, 10300], ["Family", 103, 9672], ["Off-Peak", 161, 3869], ["Student", 121, 2529]]
  answers:
    - "Active members pay **$38,301** a month in total. Premium brings in the most ($11,931) even though Standard has more members (272 vs 176). Family plans have the highest dues per member, about $94, and Student the lowest, about {$21|$28}."
- question: "incidents by year"
  sql: "SELECT year(DATE_OCC) AS year, OFFENSE_CAT, COUNT(*) AS incidents FROM incidents GROUP BY 1,2 ORDER BY 1,2"
  columns: ["year", "OFFENSE_CAT", "incidents"]
  rows: [[2021, "PROPERTY", 496], [2021, "VIOLENT", 179], [2022, "PROPERTY", 491], [2022, "VIOLENT", 191], [2023, "PROPERTY", 480], [2023, "VIOLENT", 163]]
  answers:
    - "Total incidents were flat in 2021 and 2022 (675 and 682), then **fell 5.7% to 643 in 2023**. Property crime has edged down each year, from 496 to 480. Violent crime peaked at 191 in 2022 before dropping {15%|25%} to 163."
- question: "most common offences"
  sql: "SELECT OFFENSE, COUNT(*) AS incidents FROM incidents GROUP BY 1 ORDER BY 2 DESC LIMIT 5"
  columns: ["OFFENSE", "incidents"]
  rows: [["THEFT", 548], ["ASSAULT", 326], ["BURGLARY", 273], ["VANDALISM", 233], ["MOTOR VEHICLE THEFT", 228]]
  answers:
    - "**Theft** is by far the most common offence, with 548 incidents, 68% more than assault (326). Burglary (273), vandalism (233) and motor vehicle theft (228) follow. Together the five account for {1,608|1,680} incidents."
- question: "votes by party in 2024"
  sql: "SELECT SUM(labVotes) AS labour, SUM(conVotes) AS conservative, SUM(libDemVotes) AS lib_dem, SUM(greenVotes) AS green FROM ward_results WHERE electionYear=2024"
  columns: ["labour", "conservative", "lib_dem", "green"]
  rows: [[145417, 109560, 68582, 67647]]
  answers:
    - "**Labour** won 145,417 votes (37.2%), finishing 35,857 ahead of the Conservatives (109,560, 28.0%). The Lib Dems took third place with 68,582, just {935|1,935} votes ahead of the Greens."
- question: "price by binding"
  sql: "SELECT binding, AVG(list_price) AS avg_price, AVG(num_pages) AS avg_pages FROM books GROUP BY 1 ORDER BY 2 DESC"
  columns: ["binding", "avg_price", "avg_pages"]
  rows: [["Hardcover", 21.594027, 543.912752], ["Ebook", 10.248929, 491.348214], ["Paperback", 10.232678, 514.987448]]
  answers:
    - "Hardcovers cost **21.59** on average, more than twice as much as ebooks (10.25) or paperbacks (10.23). They are only slightly {longer|shorter}, at 544 pages against 515 for paperbacks and 491 for ebooks."
- question: "funding per year"
  sql: "SELECT year(announced_on) AS year, SUM(amount_usd) AS raised, COUNT(*) AS rounds FROM funding_rounds GROUP BY 1 ORDER BY 1"
  columns: ["year", "raised", "rounds"]
  rows: [[2019, 201737000, 135], [2020, 792709000, 244], [2021, 1768899000, 158], [2022, 2983297000, 95], [2023, 2419121000, 47], [2024, 1451137000, 19]]
  answers:
    - "Funding climbed from $202M in 2019 to a peak of **$2.98B in 2022**, and has since halved to $1.45B in 2024. The number of rounds peaked much earlier, at 244 in {2020|2021}, and is down to 19, so the average round has grown from $1.5M to $76M."
- question: "conversion by surveyor"
  sql: "SELECT Surveyor, COUNT(*) AS quotes, ROUND(100*AVG((Outcome='Accepted')::INT),1) AS accepted_pct FROM Quotes GROUP BY 1 ORDER BY 3 DESC"
  columns: ["Surveyor", "quotes", "accepted_pct"]
  rows: [["Nina Patel", 230, 37.0], ["Sean Doyle", 163, 36.8], ["Dave Kerr", 394, 36.3], ["Rob Ames", 171, 35.7], ["Carla Ruiz", 142, 30.3]]
  answers:
    - "Four of the five surveyors convert 36–37% of their quotes, led by **Nina Patel** (37.0%). Carla Ruiz is the outlier at 30.3%, nearly {7|10} points behind. Dave Kerr writes the most quotes (394)."
- question: "sales by dealer country"
  sql: "SELECT country, SUM(invoiced_eur) AS sales, COUNT(DISTINCT dealer_no) AS dealers FROM order_items JOIN dealers USING (dealer_no) GROUP BY 1 ORDER BY 2 DESC"
  columns: ["country", "sales", "dealers"]
  rows: [["Austria", 401339.42, 13], ["Germany", 313235.84, 11], ["Netherlands", 264743.01, 7], ["Denmark", 203313.44, 7], ["Belgium", 58625.22, 2]]
  answers:
    - "**Austria** is the biggest market at €401,339 (32%), ahead of Germany (€313,236) and the Netherlands (€264,743). Dutch dealers are the most productive, at about €37,800 each, whereas the other countries average €28–31K per dealer. Belgium has just {2|4} dealers."
- question: "profit by category"
  sql: "SELECT Category, SUM(Profit) AS profit, SUM(Profit)/SUM(Sales) AS margin FROM Superstore GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Category", "profit", "margin"]
  rows: [["Technology", 110234.69, 0.177344], ["Office Supplies", 17835.12, 0.171884], ["Furniture", 1194.54, 0.004229]]
  answers:
    - "**Technology** makes 85% of the profit ($110,235) at a 17.7% margin. Office Supplies has a similar margin (17.2%) but earns far less, $17,835. Furniture barely breaks even, with $1,195 and a margin of {0.4%|4.2%}."
- question: "shipping time by mode"
  sql: "SELECT \"Ship Mode\", AVG(date_diff('day',\"Order Date\",\"Ship Date\")) AS avg_days FROM Superstore GROUP BY 1 ORDER BY 2"
  columns: ["Ship Mode", "avg_days"]
  rows: [["Same Day", 0.0], ["First Class", 2.116364], ["Second Class", 2.857576], ["Standard Class", 5.092131]]
  answers:
    - "Standard Class takes **5.1 days** to ship on average, Second Class 2.9 and First Class 2.1, while Same Day orders really do leave the same day. Upgrading from Standard to First Class saves about {3|4} days."
- question: "marital status of clients"
  sql: "SELECT marital, COUNT(*) AS clients, AVG(age) AS avg_age FROM bank GROUP BY 1 ORDER BY 2 DESC"
  columns: ["marital", "clients", "avg_age"]
  rows: [["married", 875, 43.139429], ["single", 507, 42.439842], ["divorced", 418, 43.181818]]
  answers:
    - "Just under half of the 1,800 clients are **married** (875). 28% are single and {23%|33%} divorced. The average age is about 43 in all three groups."
- question: "salary trend"
  sql: "SELECT work_year, MEDIAN(salary_in_usd) AS median_salary FROM ds_salaries GROUP BY 1 ORDER BY 1"
  columns: ["work_year", "median_salary"]
  rows: [[2021, 101289.5], [2022, 117098.0], [2023, 115559.0], [2024, 131437.0]]
  answers:
    - "The median salary has risen **30%** in three years, from $101,290 in 2021 to $131,437 in 2024. Growth wasn't steady: +15.6% in 2022, a small {dip|rise} of 1.3% in 2023, then +13.7% in 2024."
- question: "does remote pay more"
  sql: "SELECT remote_ratio, AVG(salary_in_usd) AS avg_salary, COUNT(*) AS n FROM ds_salaries GROUP BY 1 ORDER BY 1"
  columns: ["remote_ratio", "avg_salary", "n"]
  rows: [[0, 122366.531987, 594], [50, 124145.289855, 276], [100, 123629.465079, 630]]
  answers:
    - "**Only marginally.** Fully remote roles average $123,629, which is $1,263 (1%) more than on-site roles ($122,367). Hybrid roles pay the most, at {$124,145|$126,145}."
- question: "revenue by brand"
  sql: "SELECT Brand, SUM(Quantity*\"Unit Price USD\") AS revenue FROM Sales JOIN Products USING (ProductKey) GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Brand", "revenue"]
  rows: [["Brightway", 429184.4], ["Kestrel", 397492.96], ["Altura", 386661.34], ["Norvik", 367616.76], ["Lumo", 365226.8]]
  answers:
    - "Revenue is spread fairly evenly over the five brands. **Brightway** leads with $429,184 (22%), about $32K ahead of Kestrel. Altura is third, and Norvik and Lumo are {less than $2,500|more than $12,000} apart at the bottom."
- question: "top export partners"
  sql: "SELECT partner_country, SUM(exports_fob_eur_million) AS exports_eur_million FROM external_trade WHERE ref_year=2024 GROUP BY 1 ORDER BY 2 DESC LIMIT 5"
  columns: ["partner_country", "exports_eur_million"]
  rows: [["India", 4789.2], ["South Korea", 3893.6], ["South Africa", 3443.3], ["United States", 3405.7], ["Netherlands", 3364.6]]
  answers:
    - "**India** was the top export market in 2024, at €4.79 billion, 23% more than South Korea (€3.89 billion). South Africa, the US and the Netherlands are close together at about €3.4 billion each. The five total {€18.9|€19.8} billion."
- question: "vacancy rate by agency"
  sql: "SELECT AGENCY_NAME, SUM(AUTHORIZED_POSITIONS) AS authorized, SUM(FILLED_POSITIONS_YEAR_END) AS filled FROM city_payroll_summary WHERE PAYROLL_YEAR=2024 GROUP BY 1 ORDER BY 2 DESC"
  columns: ["AGENCY_NAME", "authorized", "filled"]
  rows: [["Corrections", 1238, 1121], ["Planning", 1054, 927], ["Police", 950, 843], ["Finance", 794, 701], ["Public Works", 765, 672], ["Fire", 763, 684], ["Information Technology", 739, 636], ["Transportation", 595, 535], ["Health", 574, 518], ["Sanitation", 545, 491], ["Social Services", 518, 460], ["Parks and Recreation", 498, 430], ["Housing", 484, 439], ["Law", 363, 328]]
  answers:
    - "**{Information Technology|Planning}** has the highest vacancy rate, at 13.9% (103 of 739 positions), followed by Parks and Recreation (13.7%). Housing has the lowest, 9.3%. In absolute numbers, Planning has the most unfilled posts, 127."
- question: "story points by assignee"
  sql: "SELECT Assignee, SUM(\"Custom field (Story Points)\") AS points FROM jira GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Assignee", "points"]
  rows: [["Priya Nair", 871], ["Tom Becker", 655], ["Lena Ortiz", 533], ["Yuki Mori", 348], ["Sam Okafor", 314], ["Dan Walsh", 281], [null, 153]]
  answers:
    - "**Priya Nair** has the most story points (871, 28% of the total), about {three|four} times as many as Dan Walsh (281). Tom Becker (655) and Lena Ortiz (533) come next. Another 153 points are unassigned."
- question: "billable vs non billable hours"
  sql: "SELECT Billable, SUM(\"Duration (decimal)\") AS hours FROM time_entries GROUP BY 1"
  columns: ["Billable", "hours"]
  rows: [["No", 1145.75], ["Yes", 3323.5]]
  answers:
    - "**74%** of the time logged is billable: {3,323.5 hours, against 1,145.75 non-billable|1,145.75 hours, against 3,323.5 non-billable}. That is close to a 3:1 ratio."
- question: "availability by make"
  sql: "SELECT make, AVG(avail_pct) AS avail_pct, SUM(fault_cnt) AS faults, COUNT(DISTINCT wtg_id) AS turbines FROM monthly_output JOIN turbines USING (wtg_id) GROUP BY 1 ORDER BY 2 DESC"
  columns: ["make", "avail_pct", "faults", "turbines"]
  rows: [["Siemens", 95.767521, 540, 13], ["Nordex", 95.627469, 416, 9], ["Vestas", 95.367659, 561, 14]]
  answers:
    - "Availability is above 95% for all three makes, from 95.4% for Vestas to **95.8% for Siemens**. Vestas has the most faults in total (561), but per turbine {Nordex|Siemens} is the worst, with about 46."
- question: "generic vs brand"
  sql: "SELECT GENERIC_YN, COUNT(*) AS fills, SUM(SALE_AMT) AS sales FROM fills JOIN drugs USING (DRUG_ID) GROUP BY 1"
  columns: ["GENERIC_YN", "fills", "sales"]
  rows: [["N", 400, 67604.62], ["Y", 1550, 21684.43]]
  answers:
    - "Generics make up **79% of fills** (1,550) but only 24% of sales ($21,684). The 400 brand-name fills bring in $67,605, about $169 each versus $14 for a generic, or {12|20} times as much."
- question: "revenue and cost by product"
  sql: "SELECT Product, SUM(Qty*\"Unit Price\") AS revenue, SUM(\"Job Cost\") AS cost FROM jobs GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Product", "revenue", "cost"]
  rows: [["Booklets", 157996.0, 80714.31], ["Banners", 93421.06, 49912.65], ["Flyers", 71994.0, 37893.08], ["Business cards", 48738.0, 25524.27], ["Brochures", 47241.0, 24938.16], ["Posters", 24829.99, 12911.94]]
  answers:
    - "**Booklets** are the biggest product, with 157,996 in revenue and 77,282 in profit, and they also have the best margin (48.9%). Margins are similar across the range, the lowest being {banners|flyers} at 46.6%. In total you made 212,326 on 444,220."
- question: "waste by site"
  sql: "SELECT site, SUM(wasteValue) AS waste, SUM(foodSales) AS food_sales FROM cafe_daily GROUP BY 1 ORDER BY 2 DESC"
  columns: ["site", "waste", "food_sales"]
  rows: [["University", 11053.66, 252021.59], ["Station Kiosk", 10708.26, 196017.19], ["Old Town", 10598.55, 232766.61], ["Harbour St", 10497.02, 277380.37]]
  answers:
    - "Waste is about the same in absolute terms at every site (10,500–11,100), with University highest at **11,054**. As a share of food sales, though, {Station Kiosk|Old Town} is the worst at 5.5% and Harbour St the best at 3.8%."
- question: "average spend per cover"
  sql: "SELECT SUM(netSales) AS sales, SUM(covers) AS covers FROM cafe_daily"
  columns: ["sales", "covers"]
  rows: [[2189169.5, 311571]]
  answers:
    - "Average spend is **{7.03|7.30} per cover**, from net sales of 2,189,170 and 311,571 covers."
- question: "returns by brand"
  sql: "SELECT Brand, COUNT(*) AS returns FROM returns GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Brand", "returns"]
  rows: [["Northpeak", 430], ["Alder & Co", 261], ["Vela", 217], ["Kinfolk Supply", 192]]
  answers:
    - "**Northpeak** has the most returns, 430 of 1,100 (39%), more than {Vela and Kinfolk Supply|Alder & Co and Vela} combined. Note that these are counts rather than rates, so they may just reflect what sells most."
- question: "delivery days by seller country"
  sql: "SELECT SellerCountry, AVG(DaysToDeliver) AS avg_days, COUNT(*) AS orders FROM transactions JOIN sellers USING (SellerID) GROUP BY 1 ORDER BY 2"
  columns: ["SellerCountry", "avg_days", "orders"]
  rows: [["United Kingdom", 8.684783, 184], ["Australia", 8.819757, 577], ["United States", 8.870717, 642], ["Canada", 9.289738, 497]]
  answers:
    - "Delivery takes about nine days wherever the seller is. UK sellers are quickest at **8.7 days**, followed by Australia (8.8) and the US (8.9); Canadian sellers are slowest at {9.3|9.8}."
- question: "GMV by quarter"
  sql: "SELECT date_trunc('quarter',TxnDate) AS quarter, SUM(GMV) AS gmv FROM transactions GROUP BY 1 ORDER BY 1"
  columns: ["quarter", "gmv"]
  rows: [[2023-01-01, 8090.73], [2023-04-01, 28016.27], [2023-07-01, 26541.27], [2023-10-01, 30868.48], [2024-01-01, 25264.83], [2024-04-01, 26486.93], [2024-07-01, 21782.15]]
  answers:
    - "GMV peaked in **Q4 2023** at 30,868. It has been softer in 2024: 25,265 in Q1, 26,487 in Q2 and 21,782 in Q3, which is {18%|8%} below the same quarter last year. Q1 2023 (8,091) was probably a partial quarter."
- question: "margin by vendor"
  sql: "SELECT Vendor, AVG(1-\"Cost [EUR]\"/\"RRP [EUR]\") AS avg_margin, COUNT(*) AS skus FROM stock GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Vendor", "avg_margin", "skus"]
  rows: [["Allied Distribution", 0.253953, 112], ["Kerrigan Foods", 0.23946, 183], ["Shannon Wholesale", 0.23571, 81], ["BWG Trading", 0.21104, 74]]
  answers:
    - "**Allied Distribution** gives you the best average margin, 25.4%, and BWG Trading the worst, 21.1%. Kerrigan Foods, your {biggest|smallest} vendor with 183 SKUs, is in second place at 24.0%."
- question: "expenses by office"
  sql: "SELECT office, SUM(claimed_amt) AS claimed, SUM(approved_amt) AS approved FROM expense_claims JOIN employees USING (emp_id) GROUP BY 1 ORDER BY 2 DESC"
  columns: ["office", "claimed", "approved"]
  rows: [["Chicago", 87134.83, 66032.4], ["Atlanta", 77124.38, 58316.55], ["Denver", 72869.57, 52058.11]]
  answers:
    - "| Office | Claimed | Approved | Approval rate |\n|---|---|---|---|\n| Chicago | $87,135 | $66,032 | 75.8% |\n| Atlanta | $77,124 | $58,317 | 75.6% |\n| Denver | $72,870 | $52,058 | 71.4% |\n\nChicago claims the most, and {Denver|Atlanta} has the lowest approval rate. In all, $60,723 of claims was not approved."
- question: "top spending categories"
  sql: "SELECT category, -SUM(amount) AS spent FROM bankFeed WHERE drCr='DR' GROUP BY 1 ORDER BY 2 DESC LIMIT 4"
  columns: ["category", "spent"]
  rows: [["Wages", 681914.28], ["Supplier Payment", 486193.48], ["Tax", 405158.3], ["Subscriptions", 47239.52]]
  answers:
    - "**Wages** are the biggest outgoing at 681,914, followed by supplier payments (486,193) and tax (405,158). After those three there is a steep drop to subscriptions at 47,240, less than {an eighth|a twentieth} of the tax bill. Wages are {40%|60%} higher than supplier payments."
- question: "claims by status"
  sql: "SELECT ClaimStatus, COUNT(*) AS claims, SUM(Reserve) AS reserve FROM claims GROUP BY 1 ORDER BY 2 DESC"
  columns: ["ClaimStatus", "claims", "reserve"]
  rows: [["Settled", 338, 0], ["Withdrawn", 67, 0], ["Declined", 58, 0], ["Open", 57, 197538]]
  answers:
    - "Of 520 claims, **338 (65%) are settled**, 67 were withdrawn and 58 declined. The 57 open claims carry reserves of $197,538, an average of {$3,466|$4,366} each."
- question: "premium by state"
  sql: "SELECT State, SUM(AnnualPremium) AS premium FROM policies GROUP BY 1 ORDER BY 2 DESC"
  columns: ["State", "premium"]
  rows: [["NSW", 846785.24], ["VIC", 503467.1], ["QLD", 367194.2], ["TAS", 359612.1]]
  answers:
    - "**New South Wales** brings in the most premium, $846,785, or 41% of the $2.08M book. Victoria is next with $503,467. Queensland and Tasmania are nearly equal, with {Queensland|Tasmania} ahead by about $7,600."
- question: "regular vs one-off gifts"
  sql: "SELECT gift_type, COUNT(*) AS gifts, SUM(gift_value) AS total, AVG(gift_value) AS avg_gift FROM gifts GROUP BY 1"
  columns: ["gift_type", "gifts", "total", "avg_gift"]
  rows: [["One-off", 1033, 79114.49, 76.587115], ["Regular", 467, 37018.81, 79.2694]]
  answers:
    - "One-off gifts make up about two thirds of giving, both by number (1,033 of 1,500) and by value (**£79,114**). Regular gifts raised £37,019 and are slightly {larger|smaller} on average, £79.27 versus £76.59."
- question: "won revenue by territory"
  sql: "SELECT Territory, SUM(Amount) AS won, COUNT(*) AS deals FROM opportunities WHERE Stage='Closed Won' GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Territory", "won", "deals"]
  rows: [["North America", 5769610, 114], ["EMEA", 2854170, 60], ["LATAM", 2347650, 57], ["APAC", 2323370, 49]]
  answers:
    - "**North America** is the top territory with 5.77M from 114 deals, 43% of won revenue and twice as much as EMEA (2.85M). LATAM won more deals than APAC (57 vs 49) for about the same revenue, so its deals are the {smallest|largest}, at around 41K each."
- question: "sales cycle length"
  sql: "SELECT Stage, AVG(date_diff('day',\"Created Date\",\"Close Date\")) AS avg_days FROM opportunities WHERE Stage LIKE 'Closed%' GROUP BY 1"
  columns: ["Stage", "avg_days"]
  rows: [["Closed Won", 81.821429], ["Closed Lost", 79.448692]]
  answers:
    - "Won deals take about **82 days** to close, a little under three months. Lost deals close slightly {sooner|later}, at 79 days."
- question: "csat by agent"
  sql: "SELECT assignee, ROUND(AVG(csat),2) AS csat, COUNT(*) AS tickets FROM tickets GROUP BY 1 ORDER BY 2 DESC"
  columns: ["assignee", "csat", "tickets"]
  rows: [["Diego Alvarez", 3.5, 210], ["Ruth Kimani", 3.45, 186], ["Maya Patel", 3.44, 494], ["Owen Price", 3.37, 169], ["Jonas Berg", 3.34, 334], ["Chloe Martin", 3.24, 252], [null, null, 55]]
  answers:
    - "**Diego Alvarez** has the best CSAT (3.50) and Chloe Martin the lowest (3.24), a spread of only 0.26. Maya Patel handles the most tickets (494) and still ranks {third|second} at 3.44. 55 tickets are unassigned."
- question: "sessions by month"
  sql: "SELECT month(Date) AS month, SUM(Sessions) AS sessions, SUM(\"New Users\") AS new_users FROM site_traffic GROUP BY 1 ORDER BY 1"
  columns: ["month", "sessions", "new_users"]
  rows: [[1, 172024, 74794], [2, 178209, 77437], [3, 203435, 89747], [4, 207453, 91153]]
  answers:
    - "Traffic has grown every month, from 172,024 sessions in January to **207,453 in April** (+20.6%). Most of the gain came in March, which added {25,226|22,526} sessions. New users have held steady at about 44% of sessions."
- question: "abandoned calls"
  sql: "SELECT Outcome, COUNT(*) AS calls, AVG(\"Wait (sec)\") AS avg_wait_sec FROM Calls GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Outcome", "calls", "avg_wait_sec"]
  rows: [["Answered", 1745, 125.958739], ["Abandoned", 205, 135.390244]]
  answers:
    - "**205 calls (10.5%)** were abandoned out of 1,950. Those callers had waited 135 seconds on average, about 9 seconds {longer|less} than callers who got through (126)."
- question: "followers gained by theme"
  sql: "SELECT Theme, SUM(NewFollowers) AS followers, COUNT(*) AS posts FROM posts GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Theme", "followers", "posts"]
  rows: [["Product", 4098, 230], ["Behind the Scenes", 2865, 146], ["Customer Story", 2410, 111], ["Giveaway", 2245, 106], ["Tips", 2017, 109], ["Hiring", 1650, 78]]
  answers:
    - "Product posts gained the most followers (**4,098**), but only because there are more of them: per post they are the weakest, at 17.8. Customer Stories do best with 21.7 per post, narrowly ahead of Giveaway and Hiring (both about {21|25})."
- question: "items per category"
  sql: "SELECT category, COUNT(*) AS items, AVG(list_price) AS avg_price FROM items GROUP BY 1 ORDER BY 2 DESC"
  columns: ["category", "items", "avg_price"]
  rows: [["Electrical", 40, 38.38975], ["Fasteners", 40, 35.87225], ["PPE", 40, 33.933], ["Plumbing", 40, 39.87375], ["Tools", 40, 34.43425]]
  answers:
    - "Each of the five categories has **40 items**, 200 in all. Plumbing is the most expensive on average (39.87) and {PPE|Tools} the cheapest (33.93)."
- question: "work orders by priority"
  sql: "SELECT PRIORITY, COUNT(*) AS work_orders, AVG(date_diff('day',OPEN_DT,CLOSE_DT)) AS avg_days_to_close FROM WORK_ORDERS GROUP BY 1 ORDER BY 1"
  columns: ["PRIORITY", "work_orders", "avg_days_to_close"]
  rows: [["P1", 284, 9.744275], ["P2", 402, 9.199446], ["P3", 614, 8.993043]]
  answers:
    - "Nearly half of work orders are P3 (**614** of 1,300), with 402 at P2 and 284 at P1. Worryingly, P1 jobs take the {longest|least time} to close, 9.7 days against 9.0 for P3."
- question: "energy bill by year"
  sql: "SELECT year(period) AS year, SUM(billed_gbp) AS billed, SUM(co2_kg)/1000 AS co2_tonnes FROM readings GROUP BY 1 ORDER BY 1"
  columns: ["year", "billed", "co2_tonnes"]
  rows: [[2022, 945036.81, 1076.1493], [2023, 1004294.63, 1031.3671], [2024, 956923.34, 886.125]]
  answers:
    - "The bill rose 6.3% to **£1.00M in 2023**, then eased 4.7% to £956,923 in 2024, leaving it slightly {above|below} 2022 (£945,037). Emissions fell in both years, from 1,076 to 886 tonnes, an 18% reduction."
- question: "overtime by task"
  sql: "SELECT taskType, SUM(overtimeHours) AS overtime, SUM(hoursLogged) AS hours FROM timeEntries GROUP BY 1 ORDER BY 2 DESC"
  columns: ["taskType", "overtime", "hours"]
  rows: [["Analysis", 119.0, 2773.0], ["Report Writing", 69.0, 1388.25], ["Meetings", 66.5, 1676.75], ["Workshop", 61.5, 992.5], ["Travel", 52.0, 1154.75]]
  answers:
    - "**Analysis** generates the most overtime, 119 of 368 hours (32%), which reflects its size. Workshops are the most overtime-heavy, at {6.2%|8.2%} of hours logged, compared with 4.6% overall."
- question: "average by house"
  sql: "SELECT House, ROUND(AVG(Maths),1) AS maths, ROUND(AVG(Science),1) AS science FROM results GROUP BY 1 ORDER BY 2 DESC"
  columns: ["House", "maths", "science"]
  rows: [["Curie", 66.8, 63.6], ["Brunel", 65.3, 64.0], ["Austen", 64.0, 58.4], ["Darwin", 63.8, 61.5]]
  answers:
    - "**Curie** has the top maths average (66.8), while Brunel leads in science (64.0). Every house scores higher in maths than in science; the gap is biggest for {Austen|Darwin}, at 5.6 points."
- question: "appointments by mode"
  sql: "SELECT Mode, COUNT(*) AS appointments, AVG(ActualMins) AS avg_minutes FROM Appointments GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Mode", "appointments", "avg_minutes"]
  rows: [["Face to Face", 1248, 18.125527], ["Telephone", 342, 18.66171], ["Video", 310, 18.054167]]
  answers:
    - "About two thirds of appointments are **face to face** (1,248). The other {652|562} are remote, split between telephone (342) and video (310). All three average 18–19 minutes."
- question: "housing units added per year"
  sql: "SELECT year(applied_dt) AS year, SUM(units_added) AS units, SUM(est_valuation) AS valuation FROM permits GROUP BY 1 ORDER BY 1"
  columns: ["year", "units", "valuation"]
  rows: [[2022, 83, 31069397], [2023, 222, 49427933], [2024, 202, 50140885]]
  answers:
    - "Permits added **507 units** over three years: 83 in 2022, 222 in 2023 and 202 in 2024. Units dipped 9% in 2024 even though total valuation {rose|fell} slightly, to $50.1M."
- question: "air quality bands"
  sql: "SELECT \"AQ Band\", COUNT(*) AS readings FROM readings GROUP BY 1 ORDER BY 2 DESC"
  columns: ["AQ Band", "readings"]
  rows: [["Good", 1163], ["Moderate", 521], ["Poor", 141]]
  answers:
    - "Air quality was **Good** in 64% of readings and Moderate in 29%. Only 141 of 1,825 readings, about 1 in {13|8}, were Poor."
- question: "best attended home teams"
  sql: "SELECT HomeTeam, ROUND(AVG(Attendance)) AS avg_attendance FROM matches GROUP BY 1 ORDER BY 2 DESC LIMIT 4"
  columns: ["HomeTeam", "avg_attendance"]
  rows: [["Glenmore", 16634.0], ["Lydford", 15430.0], ["Barrow Vale", 14940.0], ["Calder United", 14360.0]]
  answers:
    - "**Glenmore** draws the biggest crowds, averaging 16,634, about 1,200 more than Lydford (15,430). Barrow Vale (14,940) and Calder United (14,360) are the only others shown, both {under|over} 15,000."
- question: "top customers"
  sql: "SELECT company_name, sector, SUM(qty*unit_price) AS revenue FROM order_lines JOIN orders USING (order_id) JOIN customers USING (customer_id) GROUP BY 1,2 ORDER BY 3 DESC LIMIT 3"
  columns: ["company_name", "sector", "revenue"]
  rows: [["Ashby Legal", "Legal", 42754.7], ["Dunmore Legal", "Legal", 33907.9], ["Brennan Legal", "Legal", 24749.4]]
  answers:
    - "Your top three customers are all law firms: **Ashby Legal** (£42,755), Dunmore Legal (£33,908) and Brennan Legal (£24,749). Together they are worth {£101,412|£110,412}."
- question: "standing orders share"
  sql: "SELECT standingOrder, SUM(amount) AS sales, COUNT(*) AS orders FROM sales GROUP BY 1"
  columns: ["standingOrder", "sales", "orders"]
  rows: [[0, 313226.25, 684], [1, 427736.25, 916]]
  answers:
    - "Standing orders make up **58% of sales** ($427,736) and 57% of orders. They are about the same size as ad-hoc orders, at $467 versus {$458|$485}."
- question: "return rate by department"
  sql: "SELECT Dept, SUM(\"Units Returned\") AS returned, SUM(\"Units Web\"+\"Units Store\") AS sold FROM product_range GROUP BY 1 ORDER BY 3 DESC"
  columns: ["Dept", "returned", "sold"]
  rows: [["Grooming", 2051, 74699], ["Food", 2105, 72018], ["Accessories", 2210, 69795], ["Toys", 1113, 40441], ["Bedding", 1155, 38233]]
  answers:
    - "Return rates are close to 3% in every department. **Accessories** is the highest at 3.2% (2,210 of 69,795 units) and {Grooming|Food} the lowest at 2.7%. Overall, 8,634 of 295,186 units came back (2.9%)."
- question: "credit limit by gender"
  sql: "SELECT Gender, AVG(Credit_Limit) AS avg_limit, MEDIAN(Credit_Limit) AS median_limit FROM BankChurners GROUP BY 1"
  columns: ["Gender", "avg_limit", "median_limit"]
  rows: [["F", 10232.818072, 10756.0], ["M", 10242.072727, 10439.5]]
  answers:
    - "There's virtually no difference. Men average **10,242** and women 10,233, a gap of about 9. On the median, {women|men} are slightly ahead (10,756 vs 10,440)."
- question: "critic score by platform"
  sql: "SELECT Platform, AVG(Critic_Score) AS avg_score, COUNT(*) AS games FROM vgsales GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Platform", "avg_score", "games"]
  rows: [["Wii", 67.794118, 143], ["PS3", 67.672566, 148], ["3DS", 67.650794, 85], ["X360", 66.7875, 105], ["XOne", 66.707692, 84], ["PC", 65.985294, 103], ["PS2", 64.788945, 266], ["PS4", 64.730337, 112], ["DS", 63.605042, 154]]
  answers:
    - "Critic scores are similar across the nine platforms. **Wii** is top at 67.8, with PS3 and 3DS right behind (67.7), and the DS is bottom at 63.6. PS2 has the most games (266) but is only {seventh|third} on score."
- question: "revenue by railcard"
  sql: "SELECT Railcard, SUM(Price) AS revenue, COUNT(*) AS tickets FROM railway GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Railcard", "revenue", "tickets"]
  rows: [["None", 42948, 1247], ["Senior", 6666, 280], ["Adult", 4859, 247], ["Disabled", 4838, 226]]
  answers:
    - "Passengers with no railcard bring in **£42,948**, 72% of revenue, and pay £34 a ticket on average. Railcard holders bought the other 753 tickets for £16,363, about {£22|£28} each. Senior is the biggest railcard group (£6,666)."
- question: "unemployment by region in 2024"
  sql: "SELECT Region, AVG(\"Unemployment rate (%)\") AS all_ages_pct, AVG(\"Unemployment rate, aged 16-24 (%)\") AS youth_pct FROM labour_market WHERE Year=2024 GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Region", "all_ages_pct", "youth_pct"]
  rows: [["South East", 7.4495, 19.015], ["North", 7.14, 18.645], ["Midlands", 6.435, 16.745], ["South West", 6.2425, 16.8]]
  answers:
    - "The **South East** has the highest unemployment (7.4%) and the South West the lowest (6.2%). Youth unemployment is about {2.6|3.6} times the all-ages rate everywhere, ranging from 16.7% in the Midlands to 19.0% in the South East."
- question: "who uses the water"
  sql: "SELECT SUM(household_consumption_megalitres) AS household, SUM(industrial_consumption_megalitres) AS industrial, SUM(agricultural_consumption_megalitres) AS agricultural, SUM(distribution_losses_megalitres) AS losses FROM water_supply_returns"
  columns: ["household", "industrial", "agricultural", "losses"]
  rows: [[8874434, 2304268, 3382374, 2213387]]
  answers:
    - "**Households** use the most, 8.87 million megalitres or 53% of supply. Agriculture takes 20% and industry 14%, while {13%|18%} is lost in distribution, nearly as much as industry uses."
- question: "card brands"
  sql: "SELECT \"Card Brand\", COUNT(*) AS payments, COUNT(*) FILTER (WHERE Status='Failed') AS failed FROM payments GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Card Brand", "payments", "failed"]
  rows: [["Visa", 610, 79], ["MasterCard", 389, 40], ["American Express", 313, 34], ["Discover", 288, 33]]
  answers:
    - "**Visa** is the most used card (610 payments, 38%) and also has the highest failure rate, at 13.0%. {MasterCard|Discover} fails least often (10.3%)."
- question: "reply time by priority"
  sql: "SELECT priority, MEDIAN(reply_time_in_minutes) AS median_minutes FROM tickets GROUP BY 1 ORDER BY 2"
  columns: ["priority", "median_minutes"]
  rows: [["normal", 146.5], ["high", 149.0], ["urgent", 149.0], ["low", 149.5]]
  answers:
    - "Priority makes no difference to reply time: the median is about **two and a half hours** at every level. Normal tickets are actually answered slightly {faster|slower} (146.5 minutes) than urgent ones (149)."
- question: "leavers by category"
  sql: "SELECT \"Termination Category\", COUNT(*) AS leavers FROM worker_report WHERE \"Termination Date\" IS NOT NULL GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Termination Category", "leavers"]
  rows: [["Voluntary", 114], ["Involuntary", 34]]
  answers:
    - "148 people have left. **114 (77%)** went voluntarily and 34 were let go, so there are more than {three|five} resignations for every dismissal."
- question: "best selling items"
  sql: "SELECT Item, SUM(Qty) AS qty, SUM(\"Net Sales\") AS sales FROM item_sales GROUP BY 1 ORDER BY 2 DESC LIMIT 4"
  columns: ["Item", "qty", "sales"]
  rows: [["Latte", 576, 2852.87], ["Drip Coffee", 391, 1344.97], ["Chai", 293, 1377.26], ["Croissant", 251, 974.28]]
  answers:
    - "The **Latte** is the best seller, with 576 sold for $2,853. Drip Coffee is second by quantity (391), but Chai earns slightly {more|less} ($1,377 vs $1,345) from 98 fewer cups. Croissants are fourth with 251."
- question: "do insured pets cost more"
  sql: "SELECT insured, AVG(total_bill) AS avg_bill, COUNT(*) AS visits FROM visits JOIN pets USING (pet_id) GROUP BY 1"
  columns: ["insured", "avg_bill", "visits"]
  rows: [["No", 186.124852, 1049], ["Yes", 178.266684, 751]]
  answers:
    - "**No.** Insured pets average £178.27 a visit, about £8 (4%) {less|more} than uninsured pets (£186.12). Insured pets account for 42% of visits."
- question: "fees by practice area"
  sql: "SELECT practiceArea, SUM(feeValue) AS fees, COUNT(DISTINCT matterId) AS matters FROM TimeEntries JOIN Matters USING (matterId) GROUP BY 1 ORDER BY 2 DESC"
  columns: ["practiceArea", "fees", "matters"]
  rows: [["Property", 409453.0, 32], ["Litigation", 283686.5, 20], ["Tax", 180106.0, 16], ["Corporate", 149688.5, 11], ["Employment", 134631.5, 11]]
  answers:
    - "**Property** is the largest practice, billing £409,453 (35%) across 32 matters. Litigation is second at £283,687 and has the highest fees per matter, about £14,200. {Tax|Employment} has the lowest, at £11,257."
- question: "delay by route"
  sql: "SELECT \"Route Name\", AVG(\"Delay (min)\") AS avg_delay_min, MAX(\"Delay (min)\") AS max_delay_min FROM Sailings JOIN Routes USING (\"Route ID\") GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Route Name", "avg_delay_min", "max_delay_min"]
  rows: [["Ardlow - Holm", 6.386454, 30], ["Ardlow - Tarra", 6.383117, 30], ["Portmore - Innis", 6.069149, 30], ["Kilbray - Fara", 6.015326, 30], ["Portmore - Skell", 5.848375, 30]]
  answers:
    - "Average delays are around six minutes on every route, from 5.8 on Portmore - Skell to **6.4** on the two Ardlow routes. The worst single delay was {30|45} minutes on each."
- question: "do school holidays matter"
  sql: "SELECT school_holiday, AVG(ticket_revenue) AS avg_revenue, COUNT(*) AS days FROM daily_ops GROUP BY 1"
  columns: ["school_holiday", "avg_revenue", "days"]
  rows: [[0, 94027.727941, 408], [1, 141340.493506, 77]]
  answers:
    - "**Yes.** Ticket revenue averages 141,340 a day in school holidays against 94,028 in term time, {50%|33%} higher. Holidays are 16% of operating days but 22% of revenue."
- question: "tenants by lead source"
  sql: "SELECT leadSource, COUNT(*) AS tenants FROM units WHERE status='Occupied' GROUP BY 1 ORDER BY 2 DESC"
  columns: ["leadSource", "tenants"]
  rows: [["Google", 267], ["Drive-by", 162], ["Facebook", 128], ["Referral", 115]]
  answers:
    - "**Google** brings in the most tenants, 267 of 672 (40%). Drive-by is second with 162, so signage matters more than {Facebook (128) or referrals (115)|Facebook (115) or referrals (128)}."
- question: "bonus by site"
  sql: "SELECT Site, SUM(Bonus) AS bonus, COUNT(DISTINCT \"Emp #\") AS employees FROM payroll_register GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Site", "bonus", "employees"]
  rows: [["Toledo", 77200, 38], ["Akron", 41200, 18], ["Dayton", 28800, 16]]
  answers:
    - "Toledo received **$77,200**, just over half of the $147,200 in bonuses, but it also has 38 of the 72 employees. Per head, Akron did best at $2,289, against $2,032 in Toledo and {$1,800|$1,600} in Dayton."
- question: "shipments by mode"
  sql: "SELECT Mode, COUNT(*) AS shipments, AVG(\"Weight (lb)\") AS avg_weight_lb FROM shipments GROUP BY 1 ORDER BY 2 DESC"
  columns: ["Mode", "shipments", "avg_weight_lb"]
  rows: [["LTL", 608, 3187.366776], ["Parcel", 347, 63.239193], ["Full Truckload", 292, 27386.972603], ["Intermodal", 253, 27416.616601]]
  answers:
    - "**LTL** is the most used mode, with 608 shipments (41%), followed by Parcel (347). Full Truckload and Intermodal together make up {36%|46%} of shipments but carry most of the weight, at about 27,400 lb a load versus 3,187 lb for LTL."
- question: "payment types"
  sql: "SELECT pay_type, SUM(fare_amt) AS fares, SUM(tip_amt) AS tips FROM trips GROUP BY 1 ORDER BY 2 DESC"
  columns: ["pay_type", "fares", "tips"]
  rows: [["card", 19910.78, 1574.01], ["cash", 12997.01, 1034.51], ["account", 9808.33, 760.16], [null, null, null]]
  answers:
    - "**Card** is the main payment method, at 19,911 in fares (47%), ahead of cash (12,997) and account (9,808). Tips run at about {8%|12%} of the fare with all three."
- question: "sales by segment and year"
  sql: "SELECT Segment, year(\"Order Date\") AS year, SUM(Sales) AS sales FROM Superstore WHERE year(\"Order Date\")>=2022 GROUP BY 1,2 ORDER BY 1,2"
  columns: ["Segment", "year", "sales"]
  rows: [["Consumer", 2022, 197180.52], ["Consumer", 2023, 186966.57], ["Corporate", 2022, 81981.75], ["Corporate", 2023, 79579.37], ["Home Office", 2022, 94867.01], ["Home Office", 2023, 75781.06]]
  answers:
    - "Sales fell in all three segments in 2023. **Home Office** was hit hardest, down 20% to $75,781, which dropped it {behind|ahead of} Corporate ($79,579, −3%). Consumer is still by far the largest at $186,967 (−5%)."
- question: "visits by year"
  sql: "SELECT left(Month::VARCHAR,4) AS year, SUM(\"Total visits\") AS visits FROM monthly_visits GROUP BY 1 ORDER BY 1"
  columns: ["year", "visits"]
  rows: [["2019", 6309441], ["2020", 2184220], ["2021", 2352076], ["2022", 6303102], ["2023", 6195019], ["2024", 4814822]]
  answers:
    - "Visits fell by about two thirds in 2020, from 6.31M to **2.18M**, and stayed low in 2021. By 2022 they were back to 6.30M, almost exactly the 2019 level. 2024 shows 4.81M, {22%|32%} down on 2023, but may not be a full year."
- question: "top drug classes"
  sql: "SELECT DRUG_CLASS, SUM(SALE_AMT) AS sales, SUM(PACKS) AS packs FROM fills JOIN drugs USING (DRUG_ID) GROUP BY 1 ORDER BY 2 DESC LIMIT 4"
  columns: ["DRUG_CLASS", "sales", "packs"]
  rows: [["Diabetes", 32211.78, 631], ["Blood thinner", 30243.76, 233], ["Asthma", 7848.42, 227], ["Antibiotic", 6073.4, 570]]
  answers:
    - "**Diabetes** drugs lead with $32,212, just ahead of blood thinners ($30,244), which get there on only 233 packs at about $130 each. Asthma ($7,848) and antibiotics ($6,073) are far {behind|ahead}."
