# Model-written and model-labelled, on made-up results, in the style of a capable model's reports.
- question: sales by state
  sql: SELECT state, sum(amount) AS sales, count(*) AS orders FROM orders WHERE year(placed) = 2023 GROUP BY 1 ORDER BY 2 DESC
  columns: [state, sales, orders]
  rows: [[CA, 457687.63, 2001], [NY, 310876.27, 1128], [TX, 170188.05, 985], [WA, 138641.27, 506], [PA, 116511.91, 587], [FL, 89473.71, 383]]
  answers:
    - "{California|Texas} brings in the most sales, and {Florida|Pennsylvania} the least. New York is {ahead of|behind} Texas."
    - "Pennsylvania has {more|fewer} orders than Washington but {lower|higher} sales."
    - "California is well ahead of the rest, and {New York|Texas} comes next. {Florida|Washington} brings up the rear."
    - "Sales are led by {California|New York}; {Texas|Washington} ranks third. The top three are California, New York and {Texas|Florida}."
    - "California alone accounts for {over a third|over half} of sales, and {five|eight} times as much as Florida."
    - "**{California|New York}** is the top state with **$457.7K** in 2023, followed by {New York|Texas} and Washington is fourth.\n\nThe top two states make up about {60%|70%} of the $1.28M total. California's average order ($229) is well {below|above} New York's ($276)."
    - "Sales are concentrated on the coasts. California ($458K) and New York ($311K) together bring in {$769K|$796K}, more than the other four states combined ($515K). Pennsylvania and Florida are in the $89–117K range."
    - "Texas has nearly as many orders as New York (985 vs 1,128) but only {55%|65%} of its sales, because its orders are smaller: about {$173|$137} each against $276."
    - "Across 5,590 orders the average order is about {$230|$320}. {New York|Texas} has the highest sales per order, narrowly ahead of Washington ($274)."
- question: monthly revenue in 2024
  sql: SELECT date_trunc('month', day) AS month, sum(net) AS revenue FROM till WHERE day >= '2024-01-01' AND day < '2025-01-01' GROUP BY 1
  columns: [month, revenue]
  rows: [["2024-01-01", 11240.5], ["2024-02-01", 11020.0], ["2024-03-01", 11890.25], ["2024-04-01", 11655.0], ["2024-05-01", 13410.75], ["2024-06-01", 15230.0], ["2024-07-01", 16985.5], ["2024-08-01", 16120.0], ["2024-09-01", 13005.25], ["2024-10-01", 12480.0], ["2024-11-01", 14760.0], ["2024-12-01", 19350.5]]
  answers:
    - "{December|July} was the strongest month of the year and {Q4|Q1} the strongest quarter."
    - "Sales topped $15K in {four|six} months. They never dropped below {$11K|$12K}."
    - "Revenue trended {upward|downward} over the year, ending {higher|lower} than it began."
    - "After peaking in {July|August}, revenue slid for three months. It {recovered|fell further} in November."
    - "November was {better|worse} than October, and August was slightly {below|above} July."
    - "Every month from May onwards was above {$12K|$13K}. April saw a small {dip|increase}."
    - "Revenue totalled **{$167,148|$176,148}** in 2024. It held at $11–12K a month from January to April, climbed to a summer peak of $16,986 in July, eased through October and finished at a high of **$19,351 in {December|November}**."
    - "The second half ($92.7K) was {25%|35%} stronger than the first ($74.4K). Q4 alone brought in $46.6K, or 28% of the year. {February|April} was the weakest month."
    - "December was up {31%|24%} on November and 72% above January. The sharpest drop came in {September|October} (−19%), probably as the summer season ended. On average the shop takes about $13.9K a month, or roughly $457 a day."
    - "Revenue is seasonal. Summer (June–August) averaged {$16.1K|$17.1K} a month, compared with about $11.4K in Q1. Sales {dipped|rose} in October before the holiday rush."
    - "Revenue rose in 6 of the 11 month-to-month changes. The biggest jump was in {December|May} (+$4,591), and the year ended {$8,110|$8,910} above where it started."
- question: What's our on-time delivery rate?
  sql: SELECT count(*) AS shipments, sum(on_time) AS on_time, avg(on_time) AS on_time_rate FROM shipments WHERE days_late <= 30
  columns: [shipments, on_time, on_time_rate]
  rows: [[8420, 7393, 0.878029]]
  answers:
    - "{87.8% of shipments were on time and 12.2% late|12.2% of shipments were on time and 87.8% late}."
    - "The on-time rate is 87.8%{|, up from 85.1% last year}. {Most|Few} shipments arrive on schedule{|, just under the 90% target}."
    - "**87.8%** of shipments arrived on time (7,393 of 8,420). The other {1,027|1,207}, or {12.2%|14.2%}, were late, which is about 1 in 8."
    - "Your on-time rate is **{87.8%|78.8%}**, so nearly 9 in 10 shipments arrive as promised. Shipments more than 30 days late are left out. 1,027 missed their date."
- question: average salary by gender
  columns: [gender, employees, avg_salary]
  rows: [[F, 412, 68450.2], [M, 538, 73120.8]]
  answers:
    - "{Yes, men are paid more|Yes, women are paid more}: $73,121 versus $68,450."
    - "There are {more|fewer} men than women (538 vs 412), and their average pay is {higher|lower}."
    - "The gap favours {men|women}, by about $4,700 a year."
    - "Men earn **$73,121** on average and women **$68,450**, a gap of {$4,671|$4,761}. Women earn {6.4%|8.4%} less, or about 94 cents for every dollar paid to men."
    - "{Men|Women} average $73.1K, about 6.8% {more|less} than their female colleagues. Women are 43% of the 950 employees. The company-wide average is {$71,095|$70,195}."
- question: revenue this year vs last year
  sql: SELECT sum(amount) FILTER (year(d) = 2023) AS revenue_2023, sum(amount) FILTER (year(d) = 2024) AS revenue_2024 FROM sales
  columns: [revenue_2023, revenue_2024]
  rows: [[2841200.4, 2650930.1]]
  answers:
    - "No, revenue {shrank|grew}. It came to $2.65M in 2024 against $2.84M in 2023."
    - "Revenue was {$2.84M in 2023 and $2.65M in 2024|$2.65M in 2023 and $2.84M in 2024}, so it is 6.7% {lower|higher}."
    - "- 2023: {$2,841,200|$2,650,930}\n- 2024: $2,650,930\n\nThat is a {decrease|gain} of $190,270."
    - "Revenue **{fell|rose} 6.7%**, from $2.84M in 2023 to $2.65M in 2024, a decline of about {$190K|$290K}."
    - "2024 revenue was **{$2,650,930|$2,841,200}**, {down|up} $190,270 from the year before. That is roughly $15.9K less per month."
    - "This year is {6.7%|7.2%} lower than last year ($2.65 million vs $2.84 million). It would take growth of 7.2% to get back."
- question: when are we busiest?
  columns: [hour, trips]
  rows: [[17, 9120], [18, 8240], [8, 7655], [16, 6980], [12, 5120]]
  answers:
    - "The busiest hour is **{5 PM|4 PM}**, with 9,120 trips, followed by 6 PM (8,240). There is a smaller morning peak at 8 AM ({7,655|7,565})."
    - "Evening rush hour dominates: 4–7 PM accounts for {24,340|23,440} trips. The single peak is 17:00, about {19%|29%} above the 8:00 commute."
- question: ad performance by platform
  columns: [platform, spend, clicks, conversions]
  rows: [[Google Ads, 84210.5, 61230, 2140], [Facebook, 52340.0, 70410, 1385], [LinkedIn, 31875.25, 6120, 212], [TikTok, 12400.0, 28950, 398]]
  answers:
    - "{Google Ads|Facebook} drives the most conversions, while {Facebook|TikTok} drives the most clicks. {LinkedIn|TikTok} has the fewest of both."
    - "We spend {more|less} on LinkedIn than on TikTok, yet it produces {fewer|more} conversions."
    - "{LinkedIn|Facebook} has the highest cost per click, and {TikTok|Google Ads} the lowest."
    - "| Platform | Spend | Conversions | Cost per conversion | Conv. rate |\n|---|---|---|---|---|\n| Google Ads | $84,211 | 2,140 | {$39.35|$35.39} | 3.5% |\n| Facebook | $52,340 | 1,385 | $37.79 | 2.0% |\n| LinkedIn | $31,875 | 212 | $150.35 | 3.5% |\n| TikTok | $12,400 | 398 | $31.16 | 1.4% |\n| **Total** | **$180,826** | **{4,135|4,315}** | **$43.73** | 2.5% |\n\n{TikTok|Facebook} has the lowest spend per conversion. LinkedIn is by far the most expensive, at almost 5× TikTok's cost."
    - "Google takes {47%|57%} of the budget and delivers 52% of conversions. LinkedIn stands out: 18% of spend but just 5% of conversions, with a CPC of {$5.21|$6.21} versus $0.74 on Facebook. {Facebook|Google} gets the most clicks."
    - "TikTok is the most efficient channel at about $31 per conversion, followed by Facebook ($38) and Google ($39). Consider moving some of LinkedIn's {$31.9K|$39.1K} there."
- question: subscription rate by whether they have a housing loan
  columns: [housing, clients, subscribed, rate_pct]
  rows: [["no", 20081, 3354, 16.7], ["yes", 25130, 1935, 7.7]]
  answers:
    - "People with a housing loan are {less|more} likely to subscribe: 7.7%, compared with 16.7% of those without."
    - "Clients **without** a housing loan subscribe at **{16.7%|7.7%}**, more than double the 7.7% for those with one. That is a gap of {9.0|6.0} points. Overall, 11.7% of the 45,211 clients subscribed."
    - "- No housing loan: 16.7% (3,354 of 20,081)\n- Housing loan: {7.7%|9.7%} (1,935 of 25,130)\n\nBorrowers are 56% of the list but only {37%|47%} of subscribers."
- question: tickets by day of week
  columns: [weekday, tickets, avg_wait_min]
  rows: [[Monday, 1480, 14.2], [Tuesday, 1310, 11.8], [Wednesday, 1255, 10.9], [Thursday, 1228, 10.4], [Friday, 1102, 9.1], [Saturday, 412, 6.3], [Sunday, 298, 7.0]]
  answers:
    - "Ticket volume {declines|increases} as the week goes on. {Sunday|Saturday} is the quietest day."
    - "Waits are longest on {Monday|Friday}. Friday's wait is {shorter|longer} than Thursday's."
    - "**{Monday|Tuesday}** is the busiest day (1,480 tickets) and also has the longest wait, 14.2 minutes. Volume tapers through the week. Weekends see only {710|810} tickets, 10% of the total."
    - "Weekdays average {1,275|1,375} tickets a day against 355 at the weekend. Waits are shortest on {Saturday|Sunday} (6.3 min), less than half of Monday's."
    - "Monday gets about {five|three} times as many tickets as Sunday. Tuesday to Thursday are steady at roughly 1,200–1,300. The overall average wait is around 11 minutes."
- question: overdue invoices by age
  columns: [bucket, invoices, amount]
  rows: [["1-30", 142, 318400.0], ["31-60", 67, 171250.5], ["61-90", 31, 88900.0], ["90+", 48, 204310.75]]
  answers:
    - "**{$782,861|$728,861}** is overdue across 288 invoices:\n\n- 1–30 days: $318,400 (41%)\n- 31–60 days: $171,251 (22%)\n- 61–90 days: {$88,900|$98,800} (11%)\n- 90+ days: $204,311 (26%)\n\nThe oldest bucket is the concern: those 48 invoices average {$4,256|$5,256}, nearly twice the size of the newest ones."
    - "More than a quarter of the overdue balance ($204K) is over 90 days old. Anything past 60 days totals {$293K|$239K} on 79 invoices, and I would chase those first."
- question: top 5 carriers by average delay
  sql: SELECT carrier, avg(dep_delay) AS avg_delay, count(*) AS flights FROM flights GROUP BY 1 HAVING count(*) >= 100 ORDER BY 2 DESC LIMIT 5
  columns: [carrier, avg_delay, flights]
  rows: [[F9, 20.22, 685], [EV, 19.96, 54173], [YV, 19.0, 601], [FL, 18.73, 3260], [WN, 17.71, 12275]]
  answers:
    - "Among carriers with at least 100 flights:\n\n1. **Frontier (F9)** – 20.2 min\n2. **ExpressJet (EV)** – 20.0 min\n3. **Mesa (YV)** – {19.0|16.0} min\n4. **AirTran (FL)** – 18.7 min\n5. **Southwest (WN)** – 17.7 min\n\nThe five are within {2.5|4.5} minutes of each other. ExpressJet matters most, since it flew 54,173 flights, {76%|67%} of this group."
- question: population of Japan by decade
  columns: [year, population]
  rows: [[1980, 116807000], [1990, 123478000], [2000, 126843000], [2010, 128070000], [2020, 126261000]]
  answers:
    - "Japan grew from 116.8 million in 1980 to a peak of **128.1 million in {2010|2000}**, then {shrank|grew} by 1.8 million (−1.4%) to 126.3 million. Growth slowed each decade: +5.7%, +2.7% and +1.0%."
    - "Over 40 years the population rose {8.1%|9.1%}, about 0.2% a year. In 2020 it was slightly {below|above} its 2000 level and 1.4% off the peak."
- question: budget vs actual by department
  columns: [department, budget, actual]
  rows: [[Engineering, 1200000, 1284500], [Sales, 850000, 812300], [Marketing, 420000, 497800], [Operations, 610000, 604100], [HR, 180000, 171900]]
  answers:
    - "{Engineering and Marketing|Engineering and Sales} are over budget. {HR|Marketing} came in under budget."
    - "Engineering spent {$1,284,500 against a budget of $1,200,000|$1,200,000 against a budget of $1,284,500}, which is $84,500 {over|under} plan."
    - "Sales {underspent|overspent} by $37,700. In total, actual spend {exceeded|fell short of} the budget."
    - "Overall spend is **{$110,600|$101,600} over budget** (3.4%): $3.37M against $3.26M. Two departments overspent. Marketing is {18.5%|15.6%} over (+$77,800) and Engineering 7.0% over (+$84,500). The other three came in under, led by Sales at $37,700 below plan."
    - "| Department | Budget | Actual | Variance |\n|---|---|---|---|\n| Engineering | $1,200,000 | $1,284,500 | +$84,500 |\n| Sales | $850,000 | $812,300 | {−$37,700|−$73,700} |\n| Marketing | {$420,000|$497,800} | $497,800 | +$77,800 |\n\nMarketing has the largest overrun in percentage terms, having used 119% of its budget. HR used 95.5%."
- question: average rating by product line
  columns: [product_line, avg_rating, reviews]
  rows: [[Food and beverages, 4.31, 174], [Fashion accessories, 4.22, 178], [Health and beauty, 4.2, 152], [Home and lifestyle, 3.94, 160]]
  answers:
    - "Ratings are close, ranging from 3.94 to 4.31 out of 5. **{Food and beverages|Fashion accessories}** scores best, and Home & lifestyle is the only line below 4.0, {0.37|0.47} points behind the leader. Each has 150–180 reviews."
    - "Customers are happiest with food (4.31), then fashion (4.22) and health and beauty (4.20). Home and lifestyle {trails|leads} at 3.94. The overall average is {4.17|4.27} from 664 reviews."
- question: how long are rides on average?
  sql: SELECT avg(seconds) AS avg_seconds, median(seconds) AS median_seconds, count(*) AS rides FROM trips WHERE seconds BETWEEN 60 AND 86400
  columns: [avg_seconds, median_seconds, rides]
  rows: [[1013.4, 642, 184220]]
  answers:
    - "The average ride lasts **{16.9|19.6} minutes**, but the median is only 10.7 minutes, so a few long rides pull the mean up by about 6 minutes. This covers 184,220 rides between 1 minute and 24 hours."
    - "About **17 minutes** on average (16 min 53 s). Half of all rides are shorter than {10.7|12.7} minutes. In total that is roughly 51,900 hours of riding."
- question: pipeline by stage
  columns: [stage, deals, value]
  rows: [[Won, 4238, 10005534], [Lost, 2473, 0], [Engaging, 1589, null], [Prospecting, 500, null]]
  answers:
    - "Of 8,800 deals, 4,238 were won (**$10.0M**) and 2,473 lost, for a **{63%|73%} win rate** on the 6,711 closed deals. Another {2,089|2,980} are still open. The average won deal is worth {$2,361|$2,631}."
- question: revenue by region and year
  columns: [region, year, revenue]
  rows: [[East, 2023, 180686], [East, 2024, 213083], [South, 2023, 93610], [South, 2024, 122906], [Central, 2023, 147429], [Central, 2024, 147098], [West, 2023, 187480], [West, 2024, 250128]]
  answers:
    - "{West|South} added the most revenue. {Central|South} was the only region to shrink. {South|East} is the smallest in both years."
    - "In 2024 {East|Central} was second with $213,083. Every region {but Central |}grew."
    - "| Region | 2023 | 2024 | Change |\n|---|---|---|---|\n| West | $187,480 | $250,128 | +33.4% |\n| East | $180,686 | {$213,083|$231,083} | +17.9% |\n| Central | $147,429 | $147,098 | −0.2% |\n| South | $93,610 | $122,906 | {+31.3%|+23.8%} |\n\nTotal revenue {grew|fell} 20.4%, from $609K to $733K. West grew fastest and contributed half of the increase, while Central was flat."
    - "{West|East} is the largest region in both years. It added {$62.6K|$66.2K} in 2024, widening its lead over East from $6.8K to $37.0K. Central is the only region that {declined|grew}, by just $331."
- question: Which products are below their reorder level?
  columns: [product, in_stock, reorder_level]
  rows: [[Oak Shelf, 3, 25], [Brass Lamp, 10, 15], [Wool Rug, 0, 10], [Linen Throw, 17, 20]]
  answers:
    - "**{Four|Six} products** are below their reorder level. Wool Rug is out of stock, and Oak Shelf has the largest shortfall ({22|28} units). Brass Lamp is 5 short and Linen Throw 3. Restocking all of them takes 40 units."
- question: what was the biggest order?
  columns: [order_id, customer, order_date, total]
  rows: [[10865, Quick Stop, "2024-02-02", 16387.5]]
  answers:
    - "The largest order was **#10865** from Quick Stop on February 2, 2024, worth **{$16,387.50|$16,837.50}**."
    - "Order 10865, placed by {Quick Stop|Ernst Handel} on {2 Feb 2024|12 Feb 2024}, came to about $16.4K."
- question: gross margin last quarter
  sql: SELECT sum(revenue) AS revenue, sum(cost) AS cogs FROM ledger WHERE day BETWEEN '2024-10-01' AND '2024-12-31'
  columns: [revenue, cogs]
  rows: [[1482300.0, 918950.0]]
  answers:
    - "Revenue was {$1,482,300 and COGS $918,950|$918,950 and COGS $1,482,300}, for a {profit|loss} of $563,350."
    - "Gross margin in Q4 2024 was **{38.0%|42.0%}**: revenue of $1,482,300 less $918,950 of cost of goods leaves **{$563,350|$536,350}** of gross profit. Put another way, you keep 38 cents of every $1."
    - "For October–December, costs were 62% of revenue ({$919K|$91.9K} of $1.48M), a markup of 61%."
- question: What are our best-selling pizzas?
  columns: [pizza, quantity, revenue]
  rows: [[The Classic Deluxe Pizza, 2453, 38180.5], [The Barbecue Chicken Pizza, 2432, 42768.0], [The Hawaiian Pizza, 2422, 32273.25], [The Pepperoni Pizza, 2418, 30161.75], [The Thai Chicken Pizza, 2371, 43434.25]]
  answers:
    - "The **{Classic Deluxe|Hawaiian}** is the best seller with 2,453 sold, but it's a tight race: just {82|92} pizzas separate first from fifth. By revenue the order changes, with {Thai Chicken|Pepperoni} on top at $43,434."
    - "| # | Pizza | Sold |\n|---|---|---|\n| 1 | Classic Deluxe | 2,453 |\n| 2 | Barbecue Chicken | {2,432|2,422} |\n| 3 | Hawaiian | 2,422 |\n| 4 | Pepperoni | 2,418 |\n| 5 | Thai Chicken | 2,371 |\n\nThe two chicken pizzas earn the most per pizza (about $18), while {Pepperoni|Hawaiian} earns the least ($12.47)."
- question: revenue by size
  columns: [size, revenue, pizzas]
  rows: [[L, 375318.7, 18956], [M, 249382.25, 15635], [S, 178076.5, 14403], [XL, 14076.0, 552], [XXL, 1006.6, 28]]
  answers:
    - "**Large** pizzas bring in the most, **$375,319** or {46%|56%} of revenue. Medium follows at $249,382 (30%) and Small at $178,077 (22%). XL and XXL together are under 2%."
    - "- {Large|Small}: $375.3K\n- Medium: $249.4K\n- Small: $178.1K\n- XL: $14.1K\n- XXL: $1.0K\n\nTotal revenue is {$817.9K|$871.9K}. Only 28 XXL pizzas were sold all year."
- question: how did the index do in 2022?
  sql: SELECT arg_min(close, day) AS first_close, arg_max(close, day) AS last_close, max(close) AS high, min(close) AS low FROM prices WHERE year(day) = 2022
  columns: [first_close, last_close, high, low]
  rows: [[4796.56, 3839.5, 4796.56, 3577.03]]
  answers:
    - "It opened the year at {4,797 and ended at 3,840|3,840 and ended at 4,797}. The low was {3,577|3,840}."
    - "The index **{fell|rose} 20.0%** in 2022, from 4,796.56 to 3,839.50, a loss of {957|975} points. It never got above its opening level, and at the low of 3,577.03 it was down {25.4%|34.1%}."
    - "2022 was a losing year: {−20.0%|+20.0%}. The index closed at 3,839.50, {7.3%|9.3%} above its low for the year."
- question: subway ridership by year compared with 2019
  columns: [year, riders, pct_of_2019]
  rows: [[2020, 370096769, 0.2183], [2021, 759810246, 0.4481], [2022, 1012505879, 0.5972], [2023, 1150217108, 0.6784]]
  answers:
    - "Ridership has **{risen|fallen} every year** since 2020, reaching 1.15 billion in 2023. That's still only {68%|78%} of the pre-pandemic level. Growth is slowing: +105% in 2021, +33% in 2022 and {+14%|+24%} in 2023."
    - "Ridership roughly {tripled|doubled} between 2020 (370M) and 2023 (1.15B), but remains about a third below 2019. Note that 2020 only covers March onwards."
- question: which majors pay best?
  columns: [Major, Median, Unemployment_rate, Total]
  rows: [[PETROLEUM ENGINEERING, 110000, 0.018, 2339], [MINING AND MINERAL ENGINEERING, 75000, 0.117, 756], [METALLURGICAL ENGINEERING, 73000, 0.024, 856], [NAVAL ARCHITECTURE AND MARINE ENGINEERING, 70000, 0.05, 1258], [CHEMICAL ENGINEERING, 65000, 0.061, 32260]]
  answers:
    - "**Petroleum Engineering** pays best by a wide margin, with a median of **$110,000**, {$35,000|$45,000} (47%) more than the runner-up, Mining and Mineral Engineering. All five are engineering fields, and all pay $65,000 or more. {Mining|Chemical Engineering} has the highest unemployment, at 11.7%."
    - "Engineering sweeps the list. Petroleum ($110K) is first, then Mining ($75K), Metallurgical ($73K), Naval Architecture ({$70K|$60K}) and Chemical ($65K). Bear in mind that the top three are tiny majors with fewer than 2,500 graduates each, while Chemical Engineering has over 32,000."
- question: average price by room type
  columns: [room_type, listings, avg_price, median_price]
  rows: [[Entire home/apt, 25409, 211.79, 160], [Private room, 22326, 89.78, 70], [Shared room, 1160, 70.13, 45]]
  answers:
    - "{Entire homes|Private rooms} make up the majority of listings and cost the most. The median is {below|above} the mean for every type."
    - "An entire home averages **$212 a night**, about {2.4|3.4} times a private room ($90) and three times a shared room ($70). Medians are lower ($160, $70 and $45), so some expensive listings pull the averages up."
    - "- **Entire home/apt:** $211.79 (median $160)\n- **Private room:** {$89.78|$70.13} (median $70)\n- **Shared room:** $70.13 (median $45)\n\nShared rooms are rare, at {2.4%|4.2%} of the 48,895 listings. Renting a whole place costs $122 more per night than a private room."
    - "Private rooms are {58%|48%} cheaper than entire homes on average. Shared rooms are the {cheapest|most expensive} option."
- question: What do hospitals charge compared with what Medicare pays?
  columns: [avg_charge, avg_payment, hospitals]
  rows: [[36133.95, 8494.49, 3337]]
  answers:
    - "The average charge is {$36,134 and the average payment $8,494|$8,494 and the average payment $36,134}. Charges are far {higher|lower} than payments."
    - "Hospitals bill an average of **$36,134** per case, while Medicare pays **$8,494**, about {24|34} cents on the dollar. Charges are {4.3|3.3}× payments, a gap of $27,639, across 3,337 hospitals."
    - "On average Medicare pays {$8,494|$36,134}, which is {76%|67%} less than the amount charged."
- question: net sales by quarter
  columns: [quarter, net_sales, units]
  rows: [["2023-Q1", 412300, 8120], ["2023-Q2", 468900, 9010], ["2023-Q3", 521450, 9875], ["2023-Q4", 447120, 8430], ["2024-Q1", 439800, 8215], ["2024-Q2", 502760, 9120]]
  answers:
    - "Sales in 2024 are {ahead of|behind} 2023 in both quarters so far. Q4 2023 was {down|up} 14% on Q3."
    - "Sales rose through the first three quarters of 2023 and topped $500K {twice|three times}."
    - "Q2 2024 sales were **$502,760**, up 14.3% on Q1 and **{7.2%|9.2%} year over year**. The best quarter remains {Q3 2023|Q2 2024} at $521,450. The first half of 2024 ($942,560) is running 7.0% {ahead of|behind} the first half of 2023."
    - "Sales peak in summer and dip in winter. 2023 totalled {$1.85M|$1.58M}. Units grew only 1.2% from Q2 2023 to Q2 2024, so most of the growth is price: $55.13 per unit, up from $52.04."
    - "After two straight declines, sales {rebounded|dropped} in Q2 2024. The weakest quarter was {Q1 2023|Q1 2024}."
- question: no-show rate by SMS reminder
  columns: [sms_received, appointments, no_show_rate]
  rows: [[0, 75045, 0.167], [1, 35482, 0.2757]]
  answers:
    - "Surprisingly, patients who got an SMS missed **{more|fewer}** appointments: **27.6%** versus **16.7%** for those who didn't, {10.9|12.9} points higher. This probably reflects that reminders go to appointments booked further ahead. Overall, about 1 in 5 appointments is missed."
    - "| Reminder | Appointments | No-show rate |\n|---|---|---|\n| No SMS | 75,045 | {16.7%|27.6%} |\n| SMS | 35,482 | 27.6% |\n\nOnly 32% of appointments got a reminder. In all, that is about 22,300 missed appointments."
- question: average delay by origin airport
  columns: [origin, flights, avg_dep_delay, pct_delayed]
  rows: [[EWR, 120835, 15.11, 24.1], [JFK, 111279, 12.11, 20.4], [LGA, 104662, 10.35, 18.5]]
  answers:
    - "{EWR|JFK} has both the most flights and the worst delays. {LGA|JFK} is the most punctual."
    - "JFK does {better|worse} than EWR but {worse|better} than LGA."
    - "**Newark (EWR)** is the {worst|best}, with an average delay of 15.1 minutes, versus 12.1 at JFK and 10.3 at LaGuardia. Nearly a quarter of its flights leave late. That is {4.8|5.8} minutes, or 46%, longer than at LaGuardia."
    - "Delays are shortest at {LGA|JFK}. Across all 336,776 flights the mean is {12.6|13.6} minutes, and roughly one flight in five is delayed."
- question: how many customers ordered more than once?
  sql: SELECT count(*) FILTER (n > 1) AS repeat_customers, count(*) AS customers, sum(spend) FILTER (n > 1) AS repeat_spend, sum(spend) AS total_spend FROM per_customer
  columns: [repeat_customers, customers, repeat_spend, total_spend]
  rows: [[2997, 96096, 944022.71, 16008872.12]]
  answers:
    - "{2,997|96,096} customers are repeat buyers, a {3.1%|31%} repeat rate{|, and 412 of them ordered three or more times}."
    - "Only **2,997** of 96,096 customers ({3.1%|4.1%}) have ordered more than once. They account for 5.9% of spend, and spend about {$315|$351} each compared with $162 for one-time buyers. The other 93,099 bought just once."
- question: top 3 agents by resolved calls
  columns: [agent, resolved, avg_satisfaction]
  rows: [[Jim, 485, 3.39], [Dan, 471, 3.45], [Becky, 462, 3.37]]
  answers:
    - "1. **Jim** – 485 resolved calls (satisfaction 3.39)\n2. **Dan** – 471 (3.45)\n3. **Becky** – {462|426} (3.37)\n\nJim leads by {14|24} calls, although {Dan|Becky} has the best satisfaction score of the three."
    - "Jim resolved the most, about 3% more than Dan and {5%|8%} more than Becky. Between them they closed 1,418 calls."
- question: electricity use by month
  columns: [month, kwh]
  rows: [[1, 912.4], [2, 845.1], [3, 701.9], [4, 540.2], [5, 498.7], [6, 610.3], [7, 788.8], [8, 802.5], [9, 577.0], [10, 561.6], [11, 733.2], [12, 935.0]]
  answers:
    - "You used **8,507 kWh** over the year, about {709|790} kWh a month or 23 kWh a day. Usage peaks in winter (December 935, January 912) with a second, smaller peak in July–August. {May|April} is the low point at 499 kWh, {47%|57%} below December."
    - "Consumption {falls|rises} steadily from January to May, rises through August, drops in September and then climbs again. The three winter months make up 32% of the total."
- question: claims by status
  columns: [status, claims, paid]
  rows: [[Approved, 3120, 14820400.0], [Denied, 610, 0.0], [Under Review, 445, 0.0], [Withdrawn, 125, 0.0]]
  answers:
    - "{Denials|Withdrawals} are the second-largest group. There are {more|fewer} claims under review than withdrawn."
    - "{Nearly three quarters|Nearly nine in ten} of claims are approved. The least common status is {Withdrawn|Denied}."
    - "Of **4,300 claims**, 72.6% were approved, {14.2%|16.2%} denied, 10.3% are still under review and 2.9% were withdrawn. Among decided claims the denial rate is 16.4%. Approved claims paid $14.8M, or {$4,750|$5,750} on average."
    - "Most claims are approved (3,120). Roughly one in seven is denied, and 570 are pending or withdrawn. Approvals outnumber denials {five|three} to one."
- question: Is there a link between discount and profit?
  columns: [discount_band, lines, avg_profit]
  rows: [["0%", 4798, 66.9], ["1-20%", 3803, 26.5], ["21-40%", 460, -77.9], [">40%", 933, -106.7]]
  answers:
    - "**Yes: profit falls as discounts rise.** Undiscounted lines earn $66.90 on average and lines with up to 20% off earn {$26.50|$62.50}. Beyond 20% the average line loses money: −$77.90 at 21–40% and −$106.70 above 40%. Those 1,393 lines ({14%|24%} of the total) cost you about $135K."
- question: headcount and pay by agency
  columns: [agency, staff, total_pay]
  rows: [[DEPT OF ED PEDAGOGICAL, 1120, 104380000], [POLICE DEPARTMENT, 580, 61930000], [FIRE DEPARTMENT, 190, 23410000], [DEPT OF PARKS & RECREATION, 160, 6120000]]
  answers:
    - "Education is the largest employer, with 1,120 staff and **$104.4M** in pay ({53%|63%} of the total). Police is second at $61.9M. Per person, {Fire|Police} pays the most (about $123K) and Parks the least ($38K)."
    - "The NYPD costs {$61.9M|$23.4M}, about 2.6 times the Fire Department. The Department of Education has more staff than the other three agencies put together (1,120 vs 930)."
- question: What was the best day?
  columns: [day, sales, orders]
  rows: [["2024-11-29", 4422.45, 115]]
  answers:
    - "Your best day was **Friday, {November 29|November 27}, 2024** (Black Friday), with $4,422.45 from 115 orders, or {$38.46|$36.48} per order."
- question: exports 2010 and 2020 by country
  columns: [country, y2010, y2020]
  rows: [[Viet Nam, 83.5, 290.4], ["Korea, Rep.", 538.9, 596.9], [Russian Federation, 445.5, 381.5]]
  answers:
    - "Vietnam's exports {more than tripled|doubled}, from 83.5 to 290.4. South Korea grew a modest {11%|21%}, while Russia {fell|rose} 14%. South Korea is still the largest exporter of the three."
- question: How many support tickets are still open?
  sql: SELECT priority, count(*) AS open_tickets, max(date_diff('day', opened, current_date)) AS oldest_days FROM tickets WHERE closed IS NULL GROUP BY 1 ORDER BY 1
  columns: [priority, open_tickets, oldest_days]
  rows: [[P1 - Urgent, 7, 12], [P2 - High, 31, 45], [P3 - Normal, 118, 203]]
  answers:
    - "There are **{156|165} open tickets**: 7 urgent, 31 high and 118 normal priority. The oldest has been waiting {203|230} days, nearly seven months. Urgent and high together make up {24%|34%} of the backlog."
- question: average tip by payment type
  columns: [payment_type, trips, avg_tip, avg_fare]
  rows: [[Credit card, 4577, 2.78, 13.7], [Cash, 1812, 0.0, 11.59]]
  answers:
    - "Card riders tip **$2.78** on average, about {20%|25%} of the $13.70 fare. Cash tips show as $0.00, most likely because they aren't recorded. Cards account for {72%|27%} of the 6,389 trips."
    - "Average fares are also {higher|lower} on card trips ($13.70 vs $11.59), a difference of $2.11."
- question: life expectancy in Brazil, India and Nigeria in 2000 and 2020
  columns: [country, year, life_expectancy]
  rows: [[Brazil, 2000, 69.7], [Brazil, 2020, 74.0], [India, 2000, 62.7], [India, 2020, 70.2], [Nigeria, 2000, 47.2], [Nigeria, 2020, 52.9]]
  answers:
    - "All three improved. **{India|Nigeria} gained the most**, {7.5|8.5} years (62.7 → 70.2). Nigeria gained 5.7 years and Brazil 4.3. Brazil is still highest at 74.0, about {21|12} years above Nigeria."
    - "| Country | 2000 | 2020 |\n|---|---|---|\n| Brazil | 69.7 | 74.0 |\n| India | {62.7|70.2} | 70.2 |\n| Nigeria | 47.2 | 52.9 |\n\nIndia in 2020 had just passed where Brazil was in 2000."
- question: what is our average order value?
  columns: [orders, revenue, aov]
  rows: [[21350, 817860.05, 38.3073]]
  answers:
    - "Your average order value is **{$38.31|$83.31}**, from $817,860 of revenue over 21,350 orders. That is about {58|85} orders a day over a full year."
- question: survival by class
  columns: [pclass, passengers, survived, survival_rate]
  rows: [[1, 216, 136, 0.6296], [2, 184, 87, 0.4728], [3, 491, 119, 0.2424]]
  answers:
    - "- **1st class:** {63.0%|47.3%} (136 of 216)\n- **2nd class:** 47.3% (87 of 184)\n- **3rd class:** 24.2% (119 of 491)\n\nFirst-class passengers were {2.6|3.6} times as likely to survive as those in third class. Overall, 38.4% of the 891 survived."
- question: inventory value by warehouse
  columns: [warehouse, skus, stock_value]
  rows: [[Atlanta, 1840, 2314500.5], [Reno, 1322, 1876200.0], [Dallas, 1610, 1120950.25]]
  answers:
    - "Inventory is worth **{$5.31M|$53.1M}** in total. Atlanta holds the most at $2.31M (44%), then Reno at $1.88M (35%) and Dallas at $1.12M (21%). Dallas carries {more|fewer} SKUs than Reno but they are worth about half as much each ($696 vs $1,419)."
- question: How many new users did we get last week compared to the week before?
  sql: SELECT count(*) FILTER (d >= '2025-06-02') AS last_week, count(*) FILTER (d < '2025-06-02') AS previous_week FROM users WHERE d >= '2025-05-26' AND d < '2025-06-09'
  columns: [last_week, previous_week]
  rows: [[1284, 1412]]
  answers:
    - "You had **1,284** new users last week (June 2–8), {down|up} **9.1%** from 1,412 the week before (May 26–June 1). That's {128|182} fewer sign-ups, or about 18 fewer a day."
- question: bounce rate by channel
  columns: [channel, sessions, bounce_rate]
  rows: [[Display, 8120, 71.4], [Social, 15400, 62.9], [Paid Search, 22870, 48.2], [Direct, 30110, 41.5], [Organic Search, 54930, 38.8], [Email, 6240, 29.7]]
  answers:
    - "**{Display|Social}** has the worst bounce rate at 71.4%, and **Email** the best at 29.7%. Organic search, your biggest channel with 40% of sessions, sits at {38.8%|41.5%}. The two paid channels bounce more than the site average of about 45%."
    - "Bounce rates range from 30% to 71%. Social visitors are more than twice as likely to bounce as email visitors. Paid search bounces {9.4|7.4} points more than organic."
- question: S&P 500 companies by sector
  columns: [Sector, companies, market_cap]
  rows: [[Information Technology, 69, 15820000000000], [Financials, 73, 6910000000000], [Health Care, 61, 5430000000000], [Industrials, 78, 4220000000000], [Energy, 22, 1640000000000]]
  answers:
    - "{Industrials|Financials} has the most companies (78), but **tech** dominates by value at **$15.8 trillion**, more than Financials and Health Care combined ($12.3T). The average IT company is worth {$229B|$22.9B}, about four times the average industrial."
- question: total hours and overtime pay by year
  columns: [fiscal_year, ot_hours, ot_paid]
  rows: [[2021, 182340.5, 9120450.0], [2022, 231780.0, 12310900.0], [2023, 224115.25, 12884300.0]]
  answers:
    - "Overtime pay has climbed from $9.1M in FY2021 to **$12.9M in FY2023**, up {41%|29%}. Hours actually {fell|rose} 3.3% last year, so the latest increase came from higher rates: {$57.49|$54.79} an hour versus $53.11."
    - "The city paid {$34.3M|$43.3M} in overtime over the three years. Most of the jump came in 2022 (+$3.2M), when hours peaked at about 232,000."
- question: what share of orders get returned?
  columns: [returned, orders, pct]
  rows: [[false, 4713, 94.09], [true, 296, 5.91]]
  answers:
    - "About **{5.9%|9.5%}** of orders are returned: 296 out of 5,009, or roughly 1 in 17. The remaining 94.1% are kept."
- question: top 3 customers by spend
  columns: [first_name, last_name, total]
  rows: [[Sean, Miller, 25043.05], [Tamara, Chand, 19052.22], [Raymond, Buch, 15117.34]]
  answers:
    - "1. **Sean Miller**: $25,043\n2. **{Tamara Chand|Raymond Buch}**: $19,052\n3. **Raymond Buch**: $15,117\n\nSean spent about $6,000 ({31%|24%}) more than the next customer. The three total $59,213."
- question: busiest stations
  columns: [station, trips]
  rows: [[Streeter Dr & Grand Ave, 63250], [DuSable Lake Shore Dr & Monroe St, 40280], [Michigan Ave & Oak St, 37390], [Millennium Park, 30140]]
  answers:
    - "**Streeter Dr & Grand Ave** is far ahead with 63,250 trips, {57%|36%} more than the second-busiest station, DuSable Lake Shore Dr & Monroe St. All four are near the lakefront, which suggests tourist traffic from Navy Pier and the Loop."
- question: What's the typical loan size?
  columns: [loans, mean_amount, median_amount, p25, p75, largest]
  rows: [[9578, 14755.3, 12000, 8000, 20000, 40000]]
  answers:
    - "The typical (median) loan is **{$12,000|$14,755}**. The mean is higher, at $14,755, because of some large loans. The middle 50% fall between $8,000 and $20,000, and the largest is $40,000. The book totals about $141 million."
- question: average score by parental education
  columns: [parent_education, students, math, reading]
  rows: [["master's degree", 59, 69.7, 75.4], ["bachelor's degree", 118, 69.4, 73.0], ["some college", 226, 67.1, 69.5], ["high school", 196, 62.1, 64.7]]
  answers:
    - "Scores {rise|fall} with parental education. Children of parents with a master's average 69.7 in math and 75.4 in reading, versus {62.1 and 64.7|64.7 and 67.1} for high school only. The gap is wider in reading ({10.7|12.7} points) than in math (7.6)."
- question: rentals on weekdays vs weekends
  columns: [day_type, days, avg_rentals]
  rows: [[Weekday, 521, 4550.6], [Weekend, 210, 4389.7]]
  answers:
    - "There's little difference. Weekdays average **4,551** rentals and weekends **4,390**, so weekdays are about {3.7%|7.3%} {busier|quieter}. Because there are more of them, weekdays produce 72% of all rentals."
- question: monthly active users this year
  columns: [month, mau]
  rows: [["2025-01", 10420], ["2025-02", 11180], ["2025-03", 12650], ["2025-04", 12390], ["2025-05", 13870]]
  answers:
    - "MAU is up **{33%|25%}** since January, from 10,420 to 13,870 in May. {April|March} was the only down month (−2.1%). That's an average gain of about 860 users, or 7.4%, a month. At this pace you'd pass 15,000 in July."
- question: Which sales reps closed the most deals this year?
  columns: [rep, deals, value]
  rows: [[Margaret Peacock, 156, 232890.85], [Janet Leverling, 127, 202812.84], [Nancy Davolio, 123, 192107.6], [Andrew Fuller, 96, 166537.76]]
  answers:
    - "{Margaret Peacock|Nancy Davolio} closed the most deals this year: **156**, worth {$232,890.85|$223,890.85}."
    - "Top reps:\n\n1. Margaret Peacock – 156 deals ($232.9K)\n2. Janet Leverling – {127|172} deals ($202.8K)\n3. {Nancy Davolio|Laura Callahan} – 123 deals ($192.1K)\n4. Andrew Fuller – 96 deals ({$166.5K|$156.5K})"
    - "Leverling edged out Davolio by {4|6} deals. Fuller closed the {fewest|most}, at 96."
    - "The team closed {502|520} deals worth a combined {$794K|$749K}; Peacock's share of the value is {29%|39%}."
- question: Show refunds by month for 2025.
  columns: [month, refunds]
  rows: [["2025-01-01", 8200.5], ["2025-02-01", 6150.0], ["2025-03-01", 9430.25], ["2025-04-01", 4715.0]]
  answers:
    - "Refunds were highest in {March|January} 2025 ($9,430.25) and lowest in April ({$4,715.00|$4,175.00})."
    - "Refunds {fell|rose} 25% in February, rebounded in March, and then halved in April."
    - "From January through April, refunds add up to {$28,495.75|$24,895.75}, an average of {$7,124|$7,421} per month."
    - "* January: $8,200.50\n* February: {$6,150.00|$6,510.00}\n* March: $9,430.25\n* {April|May}: $4,715.00"
    - "3月退款额{最高|最低}，为{9,430.25|9,340.25}元，4月降至4,715元。"
- question: What is the average age of all singers from France?
  columns: ["avg(age)"]
  rows: [[34.5]]
  answers:
    - "The average age of singers from France is {34.5|35.4} years."
    - "French singers are **{34.5|43.5}** years old on average."
    - "法国歌手的平均年龄是{34.5|36.5}岁。"
- question: How many products are in each category?
  columns: [CategoryName, products]
  rows: [[Confections, 13], [Beverages, 12], [Condiments, 12], [Seafood, 12], [Dairy Products, 10], [Grains/Cereals, 7], [Meat/Poultry, 6], [Produce, 5]]
  answers:
    - "There are {77|87} products in 8 categories. {Confections|Seafood} is the largest with 13, and Produce the smallest with {5|4}."
    - "Beverages, Condiments and Seafood have {12|11} products apiece, one fewer than Confections."
    - "| Category | Products |\n|---|---|\n| Confections | 13 |\n| Beverages | 12 |\n| Condiments | 12 |\n| Seafood | 12 |\n| Dairy Products | {10|7} |\n| Grains/Cereals | 7 |\n| {Meat/Poultry|Frozen Foods} | 6 |\n| Produce | 5 |"
    - "Dairy Products has {more|fewer} items than Grains/Cereals ({10|9} vs 7)."
- question: Which warehouse shipped the most units?
  columns: [warehouse, units]
  rows: [[Rotterdam, 1482300]]
  answers:
    - "{Rotterdam|Hamburg} shipped the most units: {1,482,300|1,428,300}."
    - "The {Rotterdam|Antwerp} warehouse comes out on top, with about {1.5|1.7} million units shipped."
- question: 各渠道的订单量和客单价是多少？
  columns: [渠道, 订单量, 客单价]
  rows: [[线上, 12850, 186.4], [门店, 7420, 243.9], [批发, 310, 5120.0]]
  answers:
    - "{线上|门店}订单量最多，共{12,850|12,580}单；批发的客单价最高，达到{5,120|5,210}元。"
    - "门店客单价（{243.9|234.9}元）{高于|低于}线上（186.4元），但订单量只有7,420单。"
    - "三个渠道合计{20,580|25,080}单，其中线上占{62.4%|64.2%}。"
- question: Compare budget and actual spend by department.
  columns: [department, budget, actual]
  rows: [[IT, 500000, 545000], [Marketing, 320000, 288000], [Facilities, 150000, 151500]]
  answers:
    - "IT overspent its $500,000 budget by {$45,000|$54,000} (9%), while Marketing came in {$32,000|$23,000} under budget."
    - "Total spend was {$984,500|$948,500} against a budget of $970,000."
    - "- IT: budget $500K, actual {$545K|$554K}\n- Marketing: budget {$320K|$288K}, actual $288K\n- Facilities: budget $150K, actual $151.5K"
    - "{IT|Marketing} has the largest budget; Facilities spent the {least|most}, at $151,500."
- question: What are the pass rates by school?
  columns: [school, pass_rate]
  rows: [[Lincoln High, 0.912], [Oak Ridge Academy, 0.874], [St. Mary's, 0.795], [Westfield, 0.648]]
  answers:
    - "Lincoln High has the best pass rate ({91.2%|92.1%}) and {Westfield|St. Mary's} the worst (64.8%), a spread of {26.4|24.6} percentage points."
    - "Pass rates: Lincoln High 91%, Oak Ridge Academy {87%|78%}, St. Mary's 80%, Westfield 65%."
    - "Oak Ridge ({87.4%|84.7%}) does {better|worse} than St. Mary's (79.5%)."
- question: How many users signed up in 2023 and 2024?
  columns: [year, users]
  rows: [[2023, 18400], [2024, 27600]]
  answers:
    - "{18,400|14,800} users signed up in 2023 and 27,600 in 2024, an {increase|decrease} of {50%|33%}."
    - "Sign-ups in {2024|2023} reached 27.6K, which is {9,200|2,900} more than the year before."
    - "That's {46,000|48,000} new users over the two years."
