# Model-written and model-labelled. `{right|wrong}` gives a faithful answer, and one altered answer for each mark.
- question: What is the revenue by region?
  columns: [region, revenue]
  rows: [[West, 1284350.75], [East, 962410.2], [North, 518900.0], [South, 234339.05]]
  answers:
    - "The {West|North} region generated the {highest|lowest} revenue at **{$1,284,350.75|$1,248,350.75}**, followed by East ({$962,410.20|$926,410.20}), North ($518,900.00) and {South|Central} ($234,339.05)."
    - |
      Here's the revenue breakdown by region:

      | Region | Revenue | Share |
      |--------|--------:|------:|
      | West | {$1,284,351|$1,384,351} | {42.8%|48.2%} |
      | East | $962,410 | 32.1% |
      | {North|South} | $518,900 | {17.3%|19.3%} |
      | South | $234,339 | 7.8% |
      | **Total** | **{$3,000,000|$3,100,000}** | **100%** |

      **Key takeaway:** West and East together account for about {75%|85%} of revenue.
    - |
      ## Revenue by Region

      1. **West** – {$1.28M|$1.82M}
      2. **East** – $962K
      3. **North** – {$519K|$591K}
      4. **{South|Midwest}** – $234K

      West brings in more than {5x|7x} what South does.
    - "Across all {four|six} regions, revenue totals {$3.0 million|$3.4 million}. West leads with roughly {43%|53%} of the total, while South is the {smallest|largest} contributor at just under {8%|4%}."
    - "Revenue ranges from {$234,339|$243,339} in the South to {$1,284,351|$1,824,351} in the West, with an average of {$750,000|$780,000} per region."
    - "West {outperformed|trailed} East by {$321,940.55|$312,940.55}, or about {33%|43%}. North earned {more|less} than South."
    - "Based on the query results, **{West|East}** is the top-performing region with $1,284,350.75 in revenue. Let me know if you'd like a breakdown by product or by month!"
    - "West: {1284350.75|1284530.75}; East: 962410.2; North: {518900.0|518090.0}; South: 234339.05"
    - "East came in {second|third} at $962K, well {ahead of|behind} North. South's revenue was less than {half|a tenth} of North's."
    - "Two regions, West and East, each exceeded {$900K|$1.1M}. The remaining two combined for {$753,239|$853,239}."
    - "Revenue is concentrated in the West (~{$1.3M|$1.6M}) and East (~$1.0M); North and South lag at $0.5M and {$0.2M|$0.4M} respectively."
    - "West地区营收{最高|最低}，约{128.4万|182.4万}元，占总营收的{42.8%|32.8%}；South最低，仅{23.4万|32.4万}元。"
- question: How did monthly sales develop in the first half of 2024?
  columns: [month, sales]
  rows: [["2024-01", 48200], ["2024-02", 45150], ["2024-03", 61800], ["2024-04", 58975], ["2024-05", 67420], ["2024-06", 72300]]
  answers:
    - "Sales {grew|fell} from 48,200 in January to {72,300|73,200} in June 2024, a {50%|60%} increase. {February|April} was the weakest month (45,150)."
    - "Sales {dipped|rose} in February, then {jumped|dropped} {36.9%|39.6%} in March to 61,800. After a slight {decline|increase} in April, they climbed to a peak of 72,300 in {June|May}."
    - |
      **Monthly sales, Jan–Jun 2024**

      - Jan: 48,200
      - Feb: 45,150 ({-6.3%|-8.3%})
      - Mar: {61,800|68,100} (+36.9%)
      - Apr: 58,975 (-4.6%)
      - May: 67,420 ({+14.3%|+17.3%})
      - Jun: 72,300 (+7.2%)

      The overall trend is {upward|downward}, with a six-month total of {353,845|358,345}.
    - "Q1 sales came to {155,150|165,150} and Q2 to 198,695, so the second quarter was {28%|38%} {higher|lower} than the first."
    - "Between January and June 2024, monthly sales were in the {45,150|41,550}–72,300 range, averaging about {59,000|64,000} a month."
    - "The best month was {June 2024|March 2024} with sales of 72.3K, {up|down} {4,880|4,480} from May."
    - "From 2024-01-01 through 2024-06-30 sales totalled {353,845|335,845}. They {rose|fell} in 3 of the 5 month-over-month comparisons."
    - "2024年上半年销售额整体呈{上升|下降}趋势，从1月的{4.82万|4.28万}增长到6月的7.23万，增幅为{50%|40%}。其中{2月|4月}最低，为45,150。"
    - "March (61,800) was {higher|lower} than April (58,975), but May and June were the two {strongest|weakest} months."
    - "Sales in H1 2024 peaked in {June|January}. The biggest month-on-month gain was in March ({+16,650|+15,650})."
- question: Who are the top 5 customers by total spend?
  columns: [first_name, last_name, country, total_spent, orders]
  rows: [[Helena, Novak, Czechia, 4962.5, 17], [Richard, Okafor, USA, 4762.0, 21], [Luis, Rojas, Chile, 4662.25, 9], [Ladislav, Kovács, Hungary, 4562.8, 14], [Hugh, "O'Neill", Ireland, 4102.1, 12]]
  answers:
    - |
      The top 5 customers by total spend are:

      1. **Helena Novak** (Czechia) — {$4,962.50|$4,692.50} across 17 orders
      2. **Richard Okafor** ({USA|Chile}) — $4,762.00 across {21|12} orders
      3. **{Luis Rojas|Maria Silva}** (Chile) — $4,662.25 across 9 orders
      4. **Ladislav Kovács** (Hungary) — $4,562.80 across 14 orders
      5. **Hugh O'Neill** (Ireland) — $4,102.10 across 12 orders
    - "{Helena Novak|Luis Rojas} is your biggest spender at $4,962.50, just {$200.50|$250.50} ahead of Richard Okafor. Okafor placed the {most|fewest} orders (21)."
    - "Together, these five customers spent {$23,051.65|$23,501.65} over {73|78} orders. Luis Rojas has the highest average order value, at about {$518|$581}."
    - "Helena Novak from Czechia ranks 1st with $4,962.50, Richard Okafor is 2nd with {$4,762|$4,672}, and {Hugh O'Neill|Luis Rojas} rounds out the top five at $4,102.10."
    - "All five spent over {$4,000|$4,500}. Kovács spent {less|more} than Rojas despite placing more orders (14 vs. {9|11})."
    - |
      | # | Customer | Country | Spent | Orders |
      |---|---|---|---|---|
      | 1 | Helena Novak | Czechia | 4,962.50 | {17|19} |
      | 2 | Richard Okafor | USA | 4,762.00 | 21 |
      | 3 | Luis Rojas | {Chile|Peru} | 4,662.25 | 9 |
      | 4 | Ladislav Kovács | Hungary | {4,562.80|4,662.25} | 14 |
      | 5 | Hugh O'Neill | Ireland | 4,102.10 | 12 |
- question: How many orders were placed in March 2025?
  columns: [order_count]
  rows: [[1847]]
  answers:
    - "There were **{1,847|1,874}** orders placed in {March|April} 2025."
    - "A total of {1847|1848} orders were placed between March 1 and March 31, {2025|2024}."
    - "In March 2025, customers placed about {1.8K|2.8K} orders (exactly 1,847)."
    - "2025年3月共有{1,847|1,487}笔订单。"
    - "{1,847|18,470}"
    - "I counted the rows of the `orders` table whose `order_date` falls in March 2025. The answer is {1,847|847}."
- question: Which product category has the highest return rate?
  columns: [category, return_rate]
  rows: [[Home & Garden, 0.1243]]
  answers:
    - "**{Home & Garden|Electronics}** has the {highest|lowest} return rate, at {12.4%|14.2%}."
    - "The category with the highest return rate is {Home and Garden|Sporting Goods} ({0.1243|0.1423}), meaning roughly 1 in 8 items is returned."
    - "It's {Home & Garden|Toys}: about {12%|21%} of its orders are returned."
- question: 按产品品类统计总营收是多少？
  columns: [品类, 总营收]
  rows: [[电子产品, 356800.5], [服装, 128400], [家居用品, 96250], [图书, 35000]]
  answers:
    - "{电子产品|服装}的总营收最高，达{35.68万|36.58万}元；其次是服装（12.84万元）和家居用品（{9.63万|6.93万}元），图书{最低|最高}，为3.5万元。"
    - |
      各品类总营收如下：

      1. **电子产品**：{356,800.50|365,800.50} 元（占 57.9%）
      2. **{服装|食品}**：128,400 元（占 {20.8%|28.0%}）
      3. **家居用品**：96,250 元（占 15.6%）
      4. **图书**：35,000 元（占 5.7%）

      合计 {616,450.50|661,450.50} 元。
    - "四个品类合计约{61.6万|71.6万}元，其中电子产品占比超过一半。服装比家居用品{高|低}{32,150|31,250}元。"
    - "电子产品的营收是图书的{10|15}倍以上，家居用品{低于|高于}服装。"
    - "营收排名第一的是{电子产品|图书}，约{三十六万|四十六万}元。"
- question: Compare 2023 and 2024 revenue by channel.
  columns: [channel, year, revenue]
  rows: [[Online, 2023, 410000], [Online, 2024, 533000], [Retail, 2023, 380500], [Retail, 2024, 342450], [Partner, 2023, 90200], [Partner, 2024, 94710]]
  answers:
    - "Online revenue {rose|fell} {30%|35%} from $410,000 in 2023 to $533,000 in 2024, while Retail {declined|increased} 10% to {$342,450|$324,450}. Partner was up a modest {5%|9%}."
    - |
      ### Online
      - 2023: $410,000
      - 2024: {$533,000|$342,450}

      ### Retail
      - 2023: {$380,500|$385,000}
      - 2024: $342,450

      ### Partner
      - 2023: $90,200
      - 2024: $94,710

      Total revenue {grew|shrank} from $880,700 to {$970,160|$907,160} (+10.2%).
    - |
      | Channel | 2023 | 2024 | Change |
      |---|---|---|---|
      | Online | $410,000 | $533,000 | {+30.0%|+33.0%} |
      | Retail | $380,500 | {$342,450|$380,500} | {-10.0%|+10.0%} |
      | Partner | {$90,200|$92,000} | $94,710 | +5.0% |
    - "{Retail|Partner} was the only channel to shrink year over year, losing {$38,050|$35,080}. Online remained the {largest|smallest} channel in both years."
    - "In 2024, Online made up {55%|65%} of revenue, up from 47% in 2023."
- question: What are the average, minimum and maximum delivery times in days?
  columns: [avg_days, min_days, max_days]
  rows: [[4.3667, 1, 19]]
  answers:
    - "Deliveries take **{4.4|4.9} days** on average. The fastest took 1 day and the slowest took {19|16} days."
    - "Average: {4.37|4.73} days; minimum: {1|2} day; maximum: 19 days."
    - "Delivery times range from 1 to {19|29} days (mean ≈ {4.37|3.47})."
    - "The average delivery time is {4.37|19} days, with a minimum of 1 and a maximum of {19|4.37}."
- question: Which employees were hired after 2021?
  columns: [name, title, hire_date]
  rows: [[Anne Dodsworth, Sales Representative, "2022-11-15"], [Robert King, IT Staff, "2023-01-02"], [Laura Callahan, Sales Manager, "2024-03-05"]]
  answers:
    - "{Three|Five} employees were hired after 2021: Anne Dodsworth, {Robert King|Steven Buchanan} and Laura Callahan."
    - |
      - Anne Dodsworth, Sales Representative, hired on {November 15, 2022|November 25, 2022}
      - Robert King, IT Staff, hired on January 2nd, 2023
      - {Laura Callahan|Nancy Davolio}, Sales Manager, hired on 5 March 2024
    - "The most recent hire is {Laura Callahan|Janet Leverling} (2024-03-05). Robert King joined on {2023-01-02|2022-11-15}."
- question: What was the profit by product line?
  columns: [product_line, profit, margin_pct]
  rows: [[Model 3 Kits, 84210.4, 22.5], [Classic Cars, 40377.0, 18.1], [Top Gear Posters, 1250.0, 41.0], [Trains, -12480.6, -6.4]]
  answers:
    - "Model 3 Kits earned the most profit ({$84,210|$48,210}), whereas Trains {lost|earned} $12,481. {Top Gear Posters|Classic Cars} had the best margin at 41%."
    - "Three of the four lines were profitable. Trains posted a profit of {-$12,480.60|$12,480.60} (a {-6.4%|-4.6%} margin), bringing the net total to {$113,356.80|$131,356.80}."
    - "Classic Cars made $40.4K at an {18.1%|22.5%} margin, {4.4|5.4} percentage points below Model 3 Kits."
- question: Which suppliers have no products?
  columns: [supplier]
  rows: []
  answers:
    - "{No suppliers are|3 suppliers are} without products: the query returned 0 rows."
    - "{None. Every supplier has at least one product.|Acme Corp and Globex have no products.}"
- question: Show the number of tickets by priority and how long they take to close.
  columns: [priority, tickets, avg_hours_to_close]
  rows: [[P1, 42, 3.25], [P2, 318, 11.8], [P3, 1204, 52.4], [null, 36, 70.0]]
  answers:
    - "{P3|P2} tickets are the most common (1,204, or {75%|65%} of all 1,600 tickets) and take about {52|25} hours to close. P1 tickets close fastest, in {3.25|2.35} hours on average."
    - "There are 42 P1, {318|381} P2 and 1,204 P3 tickets; {36|63} have no priority set."
    - "P2 tickets take {longer|shorter} than P1 tickets to close ({11.8|18.1}h vs 3.25h)."
- question: Which genres sell the most tracks?
  columns: [genre, tracks_sold, revenue]
  rows: [[Rock, 835, 826.65], [Latin, 386, 382.14], [Metal, 264, 261.36], [Alternative & Punk, 244, 241.56], [Jazz, 80, 79.2], [Blues, 61, 60.39], [TV Shows, 47, 93.53], [R&B/Soul, 41, 40.59]]
  answers:
    - "**Rock** is by far the best-selling genre, with **{835|853} tracks** sold ($826.65 in revenue) — more than {twice|triple} as many as {Latin|Pop} (386). Metal ({264|244}) and Alternative & Punk (244) are close together in third and fourth place."
    - |
      Sure! Here's what I found:

      * Rock → 835 tracks ({$826.65|$862.65})
      * Latin → {386|368} tracks ($382.14)
      * {Metal|Jazz} → 264 tracks ($261.36)

      These top 3 genres make up {1,485|1,585} of the 1,958 tracks sold ({76%|67%}).
    - "Interestingly, TV Shows sold only {47|74} tracks yet earned $93.53, which is {more|less} than Jazz earned ($79.20) from 80 tracks."
    - "Rock dominates. At the other end, {R&B/Soul|Blues} sold the fewest tracks, a mere 41."
    - "The eight genres sold anywhere from 41 to {835|935} tracks. Half of them sold fewer than 100."
    - "Rock accounts for {42.6%|46.2%} of tracks sold and Latin for another {19.7%|17.9%}."
    - "Summary\n-------\nBest seller: {Rock|Latin} (835 tracks)\nRunner-up: Latin ({386|396} tracks)\nTotal revenue: {$1,985.42|$1,895.42}"
- question: What was quarterly revenue in 2024?
  columns: [quarter, revenue]
  rows: [[2024-Q1, 2140000], [2024-Q2, 2482400], [2024-Q3, 2308632], [2024-Q4, 3116653]]
  answers:
    - "Revenue for 2024 totaled **{$10.05M|$10.5M}**. It started at $2.14M in Q1, {rose|fell} {16%|26%} in Q2, {slipped|climbed} 7% in Q3, and surged 35% to {$3.12M|$3.21M} in Q4."
    - "{Q4|Q2} was the strongest quarter of 2024 at $3,116,653, which is {$976,653|$967,653} above Q1, the weakest."
    - "The second half ({$5.43M|$5.34M}) outpaced the first half ($4.62M)."
    - "2024年第四季度营收{最高|最低}，为{311.67万|331.67万}元，环比{增长|下降}35%；第三季度较第二季度下降了{7%|17%}。全年合计约{1005万|1105万}元。"
    - "Q1: $2,140,000 → Q2: {$2,482,400|$2,842,400} → Q3: $2,308,632 → Q4: $3,116,653"
    - "On average, the business made about {$2.5 million|$2.8 million} per quarter in 2024; only {Q4|Q3} was above that level."
- question: List the countries with the most customers.
  columns: [Country, "COUNT(*)"]
  rows: [[USA, 13], [Canada, 8], [Brazil, 5], [France, 5], [Germany, 4], [United Kingdom, 3]]
  answers:
    - "The {USA|Canada} has the most customers (13), followed by Canada with {8|9}. Brazil and France are tied at {5|6} each, while Germany has 4 and the UK has {3|2}."
    - "The United States leads with {thirteen|fourteen} customers. {Canada|Mexico} is next with eight."
    - "Top countries: 1) USA – 13, 2) Canada – 8, 3) Brazil – {5|7}, 4) France – 5, 5) {Germany|Spain} – 4."
    - "There are {38|48} customers across these 6 countries, about a third of them in the USA."
    - "美国（USA）的客户最多，有{13|15}位；Canada有8位，排名第二。"
    - "Canada has {twice|three times} as many customers as Germany, and {5|4} fewer than the USA."
- question: What is the average salary by department?
  columns: [department, avg_salary, headcount]
  rows: [[Engineering, 128450.333, 48], [Sales, 91200.5, 35], [Marketing, 87640.0, 12], [HR, 72310.75, 6], [Customer Support, 54980.0, 27]]
  answers:
    - "Engineering pays the {most|least}, with an average salary of {$128,450|$182,450} across its 48 employees. {Customer Support|HR} pays the least at $54,980 — a gap of roughly {$73,500|$63,500}."
    - |
      **Average salary by department**

      | Department | Avg. salary | Headcount |
      |:--|--:|--:|
      | Engineering | $128,450.33 | 48 |
      | Sales | {$91,200.50|$87,640.00} | 35 |
      | Marketing | $87,640.00 | {12|21} |
      | {HR|Legal} | $72,310.75 | 6 |
      | Customer Support | $54,980.00 | 27 |

      > Note: HR's average is based on only {6|8} people, so treat it with caution.
    - "Sales ($91.2k) and Marketing ({$87.6k|$78.6k}) are similar, differing by about {4%|14%}. Engineers earn {2.3|3.3} times what Customer Support staff do."
    - "HR is the {smallest|largest} department, with 6 of the {128|138} employees."
    - "Salaries in Sales are {higher|lower} than in Marketing, on average."
- question: What share of orders were cancelled last month?
  columns: [cancelled, total_orders, cancellation_rate]
  rows: [[87, 1160, 7.5]]
  answers:
    - "Last month, **{7.5%|5.7%}** of orders were cancelled ({87|78} out of 1,160)."
    - "87 of the {1,160|1,610} orders were cancelled, a rate of 7.5 percent. The other {1,073|1,037} ({92.5%|95.2%}) went through."
    - "上月共有{1160|1260}笔订单，其中87笔被取消，取消率为{7.5%|8.5%}。"
    - "The cancellation rate was {7.5%|17.5%} (87/1160)."
- question: Which day had the most sign-ups this week?
  columns: [day, signups]
  rows: [["2025-06-09", 112], ["2025-06-10", 140], ["2025-06-11", 203], ["2025-06-12", 176], ["2025-06-13", 98]]
  answers:
    - "Sign-ups peaked on Wednesday, {June 11|June 12}, with {203|230} new users. The slowest day was June 13th (98)."
    - "{2025-06-11|2025-06-10} had the most sign-ups: 203, or {28%|38%} of the {729|792} recorded from June 9 to June 13."
    - "From June 9–13, daily sign-ups ranged between 98 and {203|213}. They {fell|rose} by 78 on June 13."
    - "6月11日的注册人数最多，为{203|302}人，比6月10日{多|少}63人。"
- question: What is the most expensive product?
  columns: [ProductName, UnitPrice]
  rows: [[Côte de Blaye, 263.5]]
  answers:
    - "The {most|least} expensive product is **{Côte de Blaye|Thüringer Rostbratwurst}**, priced at {$263.50|$236.50} per unit."
    - "That would be {Cote de Blaye|Chai}, at {263.5|265.3}."
    - "{Côte de Blaye|Mishi Kobe Niku} tops the price list ($263.50)."
- question: 各城市的门店数量和销售额是多少？
  columns: [城市, 门店数, 销售额]
  rows: [[上海, 42, 185000000], [北京, 38, 162300000], [深圳, 25, 98700000], [成都, 17, 45600000]]
  answers:
    - "上海有{42|24}家门店，销售额{1.85亿|1.58亿}元，均居首位；北京以38家门店、1.62亿元位列第二；{成都|重庆}销售额最少，为4560万元。"
    - "| 城市 | 门店数 | 销售额（万元） |\n|---|---|---|\n| 上海 | 42 | 18,500 |\n| 北京 | 38 | {16,230|12,630} |\n| 深圳 | {25|28} | 9,870 |\n| 成都 | 17 | 4,560 |"
    - "四个城市共{122|132}家门店，总销售额约{4.92亿|5.92亿}元。上海和北京合计占{七成|九成}左右。"
    - "深圳的销售额{不到|超过}1亿元，但{高于|低于}成都。"
- question: Show the five longest films.
  columns: [film_id, title, length_min, release_year]
  rows: [[141, Chicago North, 185, 2006], [182, "2001: A Space Odyssey", 149, 1968], [212, Apollo 13, 140, 1995], [349, The Last Emperor, 138, 1987], [426, Up, 96, 2009]]
  answers:
    - "The longest film is *{Chicago North|Apollo 13}* (2006) at 185 minutes, i.e. just over 3 hours. *2001: A Space Odyssey* ({1968|1986}) runs 149 minutes and *Apollo 13* runs {140|104}."
    - "1. Chicago North (ID 141) – 185 min\n2. 2001: A Space Odyssey (ID 182) – 149 min\n3. Apollo 13 (ID {212|221}) – 140 min\n4. The Last Emperor (ID 349) – {138|183} min\n5. Up (ID 426) – 96 min"
    - "The Last Emperor is {2|4} minutes {shorter|longer} than Apollo 13."
- question: How did active users and churn change from May to June?
  columns: [month, active_users, churn_rate]
  rows: [["2025-05-01", 24800, 0.042], ["2025-06-01", 26040, 0.035]]
  answers:
    - "Active users {increased|decreased} by {1,240|1,420} (5%) from May to June, reaching 26,040, and churn {fell|rose} from 4.2% to {3.5%|3.9%}."
    - "Good news: churn {dropped|climbed} by {0.7|1.7} percentage points in June, while the user base grew to about {26K|28K}."
    - "**May 2025:** 24,800 active users, {4.2%|3.5%} churn\n**June 2025:** {26,040|24,800} active users, 3.5% churn"
- question: Which stores had the most returns in Q3?
  columns: [store, returns]
  rows: [[14, 312], [7, 288], [22, 190], [3, 75]]
  answers:
    - "Store {14|7} had the most returns in Q3 (312), with Store 7 not far behind at {288|228}. Store 3 had just {75|57}."
    - "Returns by store:\n- Store #14: {312|321}\n- Store #7: 288\n- Store #{22|12}: 190\n- Store #3: 75\n\nThat's {865|856} returns overall."
    - "Stores 14 and 7 account for nearly {70%|80%} of returns."
- question: How much did each shipper charge for freight?
  columns: [shipper, shipments, total_freight, avg_freight]
  rows: [[United Package, 326, 28244.85, 86.64], [Federal Shipping, 255, 20512.51, 80.44], [Speedy Express, 249, 16185.33, 65.0]]
  answers:
    - "United Package charged the most in total — **{$28,244.85|$28,424.85}** over 326 shipments — and is also the priciest per shipment ({$86.64|$68.64}). {Speedy Express|Federal Shipping} is the cheapest, averaging $65.00."
    - "Total freight across the three shippers was {$64,942.69|$69,442.69} for 830 shipments, which works out to about {$78|$87} per shipment."
    - |
      Freight charges by shipper:

      **United Package**
      - Shipments: 326
      - Total freight: {$28,244.85|$20,512.51}
      - Average: $86.64

      **Federal Shipping**
      - Shipments: {255|265}
      - Total freight: $20,512.51
      - Average: $80.44

      **{Speedy Express|Rapid Freight}**
      - Shipments: 249
      - Total freight: $16,185.33
      - Average: {$65.00|$56.00}
    - "Federal Shipping and Speedy Express handled a similar number of shipments (255 and {249|294}), but Federal Shipping cost {$4,327.18|$4,237.18} more."
    - "Compared with Speedy Express, United Package is {33%|43%} more expensive per shipment."
- question: What were annual sales?
  columns: [year, total_sales]
  rows: [["2021", 449.46], ["2022", 481.45], ["2023", 469.58], ["2024", 477.53], ["2025", 450.58]]
  answers:
    - "Annual sales were fairly flat from 2021 to 2025, staying between $449.46 and {$481.45|$491.45}. The high point was {2022|2024}."
    - "Sales {rose|fell} 7.1% in 2022, {fell|rose} 2.5% in 2023, edged up in 2024 and then dropped {5.6%|6.5%} in 2025 to $450.58."
    - "Over the five years, sales add up to {$2,328.60|$2,238.60} (about $466 a year)."
    - "2025 ($450.58) ended almost exactly where 2021 ({$449.46|$494.46}) began."
    - "2022年销售额最高（481.45），{2021|2023}年最低（449.46）。2025年同比{下降|增长}5.6%。"
    - "In 2024 the company sold {$477.53|$469.58}, {more|less} than in 2023."
- question: How many students have a pet?
  columns: ["count(*)"]
  rows: [[2]]
  answers:
    - "{Two|Three} students have a pet."
    - "Only {2|4} students own at least one pet."
    - "有{两|三}名学生养了宠物。"
    - "The result is {2|1}."
- question: Which cities have more than one million people?
  columns: [name, population]
  rows: [[São Paulo, 9968485], [New York, 8008278], [St. Petersburg, 4694000], [Rio de Janeiro, 5598953], [Xi'an, 2761400]]
  answers:
    - "Five cities have more than one million people. The largest is {São Paulo|New York}, with almost 10 million, and the smallest is Xi'an with {2.76|3.76} million."
    - "São Paulo (9,968,485), New York ({8,008,278|8,080,278}), Rio de Janeiro (5,598,953), St. Petersburg (4,694,000) and {Xi'an|Chengdu} (2,761,400) all qualify."
    - "Rio (5.6M) is {bigger|smaller} than St. Petersburg ({4.7M|7.4M}). NYC has about 8M residents."
    - "They are São Paulo, New York, {St. Petersburg|Moscow}, Rio de Janeiro and Xi'an."
- question: Break down conversion by traffic source.
  columns: [source, visits, conversions, conversion_rate]
  rows: [[organic, 52000, 1664, 0.032], [paid_search, 31000, 1395, 0.045], [email, 8000, 544, 0.068], [social, 19000, 228, 0.012]]
  answers:
    - "**Email converts best** at {6.8%|8.6%}, even though it has the {fewest|most} visits (8,000). Paid search follows at 4.5%, organic at {3.2%|2.3%}, and social trails at 1.2%."
    - "Organic drives the most conversions in absolute terms ({1,664|1,646} from 52K visits). The overall conversion rate is {3.5%|4.5%} (3,831 conversions out of {110,000|120,000} visits)."
    - "Key points:\n\n1. {Social|Organic} has the lowest conversion rate (1.2%).\n2. Email's rate is more than {five|eight} times that of social.\n3. Paid search brought in {1,395|1,935} conversions.\n\nRecommendation: consider shifting budget from social to email."
    - "| Source | Visits | Conv. rate (%) |\n|---|---|---|\n| Organic | 52,000 | 3.2 |\n| Paid search | 31,000 | {4.5|5.4} |\n| Email | {8,000|9,000} | 6.8 |\n| Social | 19,000 | 1.2 |"
- question: 上个月每个销售员的业绩是多少？
  columns: [销售员, 业绩]
  rows: [[张伟, 523000], [李娜, 487500], [王强, 310200], [刘洋, 129300]]
  answers:
    - "上个月业绩最好的是{张伟|李娜}（52.3万元），比第二名李娜多{3.55万|5.35万}元。刘洋业绩最低，只有{12.93万|19.23万}元。"
    - "4位销售员的总业绩为{145万|154万}元，人均{36.25万|32.65万}元，其中2人超过平均水平。"
    - "- 张伟：523,000元\n- 李娜：{487,500|478,500}元\n- {王强|赵敏}：310,200元\n- 刘洋：129,300元"
    - "张伟的业绩约为刘洋的{4|6}倍；王强{低于|高于}李娜。"
- question: What is the total, average and number of invoices for Germany?
  columns: [total, average, invoices]
  rows: [[156.48, 5.588571, 28]]
  answers:
    - "Germany has {28|82} invoices totalling {$156.48|$165.48}, for an average of $5.59 each."
    - "For Germany:\n\n- **Total:** $156.48\n- **Average invoice:** {$5.59|$5.95}\n- **Number of invoices:** {28|26}"
    - "German customers were billed €156.48 in all; the typical invoice was roughly {€5.60|€6.60}."
- question: Compare the average order value of members and guests.
  columns: [customer_type, avg_order_value]
  rows: [[member, 84.2], [guest, 61.75]]
  answers:
    - "Members spend {more|less} per order than guests: $84.20 versus {$61.75|$67.15}, a difference of {$22.45|$24.25} (36%)."
    - "The average guest order ({$61.75|$84.20}) is about {27%|37%} {lower|higher} than the average member order."
    - "{Members|Guests} have the higher average order value, at $84.20."
- question: When was the first and the last order?
  columns: [first_order, last_order]
  rows: [["2022-07-04 09:15:00", "2025-05-06 17:40:12"]]
  answers:
    - "The first order was placed on {July 4, 2022|July 14, 2022}, and the most recent one on May 6, {2025|2024}."
    - "Orders run from 2022-07-04 at 9:15 AM to {2025-05-06|2025-06-05} at 5:40 PM."
    - "第一笔订单在2022年7月4日，最后一笔在{2025年5月6日|2025年8月6日}。"
- question: Which artists have the most albums?
  columns: [artist, albums]
  rows: [[Iron Maiden, 21], [Led Zeppelin, 14], [Deep Purple, 11], [Metallica, 10], [U2, 9]]
  answers:
    - "**{Iron Maiden|Deep Purple}** has the most albums with 21, followed by Led Zeppelin ({14|16}) and Deep Purple (11)."
    - "Here are the top 5 artists by album count:\n\n1. Iron Maiden — 21 albums\n2. Led Zeppelin — 14 albums\n3. Deep Purple — {11|12} albums\n4. {Metallica|Queen} — 10 albums\n5. U2 — {9|8} albums"
    - "Iron Maiden has {7|9} more albums than Led Zeppelin, its nearest rival. U2 has the {fewest|most} of the five."
    - "Between them, these artists released {65|56} albums, {13|15} each on average."
    - "专辑最多的是 {Iron Maiden|Metallica}，共 21 张；Led Zeppelin 有 {14|41} 张。"
- question: What were weekly orders in October?
  columns: [week_start, orders, revenue]
  rows: [["2024-10-07", 412, 30488.0], ["2024-10-14", 389, 27930.2], ["2024-10-21", 455, 35262.5], ["2024-10-28", 530, 42771.0]]
  answers:
    - "Orders {rose|fell} from 412 in the week of October 7 to {530|503} in the week of October 28, with a brief dip to 389 in the week of October 14."
    - "The busiest week began on {Oct 28|Oct 21}: 530 orders worth {$42,771|$47,271}."
    - "| Week | Orders | Revenue |\n| --- | --- | --- |\n| Oct 7 | 412 | $30,488.00 |\n| Oct 14 | {389|398} | $27,930.20 |\n| Oct 21 | 455 | {$35,262.50|$32,562.50} |\n| Oct 28 | 530 | $42,771.00 |\n\nIn all, there were {1,786|1,876} orders."
    - "October brought in {$136,451.70|$163,451.70} over four weeks. Revenue in the final week was {21%|31%} higher than the week before."
- question: What is the total inventory value?
  columns: [inventory_value]
  rows: [[7420318.456]]
  answers:
    - "The total inventory value is **{$7,420,318.46|$7,420,381.46}**."
    - "Your inventory is currently worth approximately {$7.4 million|$7.9 million}."
    - "库存总价值约为{742万|724万}元。"
    - "Inventory value: {7.42M|74.2M} (rounded to two decimal places)."
- question: How do the three plans compare on subscribers and monthly revenue?
  columns: [plan, subscribers, mrr]
  rows: [[Basic, 5200, 46800], [Pro, 1850, 53650], [Enterprise, 96, 47904]]
  answers:
    - "Basic has by far the most subscribers ({5,200|5,020}), but {Pro|Enterprise} generates the most MRR at $53,650. Enterprise has just {96|69} subscribers and still brings in $47,904."
    - "- **Basic:** 5,200 subscribers, $46,800 MRR\n- **Pro:** {1,850|1,580} subscribers, $53,650 MRR\n- **Enterprise:** 96 subscribers, {$47,904|$46,800} MRR\n\nTotal MRR is {$148,354|$184,354}."
    - "Revenue is split fairly evenly: Pro contributes {36%|46%}, Enterprise 32% and Basic 32%."
    - "Enterprise earns {$499|$599} per subscriber, compared with $29 for Pro and $9 for Basic."
    - "Enterprise's MRR is slightly {higher|lower} than Basic's."
- question: Which airports have the longest average delay?
  columns: [airport, avg_delay_min]
  rows: [[EWR, 24.7], [ORD, 21.3], [SFO, 18.95], [JFK, 17.2], [ATL, 9.6], [SEA, 6.05]]
  answers:
    - "{EWR|ORD} has the longest average delay, at 24.7 minutes. SEA performs best with only {6.05|6.5} minutes."
    - "Average delays range from about 6 minutes (SEA) to nearly {25|35} minutes (EWR)."
    - "Delays at ORD ({21.3|23.1} min) are {longer|shorter} than at JFK (17.2 min)."
    - "Four airports average more than 15 minutes: EWR, ORD, SFO and {JFK|LAX}."
- question: 2024年各季度的利润是多少？
  columns: [季度, 利润]
  rows: [[2024Q1, 1260000], [2024Q2, 1512000], [2024Q3, 1134000], [2024Q4, 2094000]]
  answers:
    - "2024年全年利润为{600万|660万}元。第四季度最高，达到{209.4万|290.4万}元；{第三季度|第一季度}最低，为113.4万元。"
    - "二季度利润环比{增长|下降}20%，三季度环比下降{25%|35%}。"
    - "各季度利润如下：\n- Q1：126万元\n- Q2：{151.2万|115.2万}元\n- Q3：113.4万元\n- Q4：209.4万元"
- question: Who is the youngest employee?
  columns: [first_name, last_name, age]
  rows: [[Priya, Raman, 23]]
  answers:
    - "The youngest employee is {Priya Raman|Tom Becker}, who is {23|32} years old."
    - "{Priya Raman|Sara Lind} (age {23|25}) is the youngest member of staff."
- question: What percentage of customers are in each segment?
  columns: [segment, pct]
  rows: [[Consumer, 51.6], [Corporate, 29.8], [Home Office, 18.6]]
  answers:
    - "Just over half of customers ({51.6%|56.1%}) are Consumers, {29.8%|28.9%} are Corporate, and the remaining 18.6% are Home Office."
    - "{Consumer|Corporate} is the largest segment at 51.6%, {21.8|12.8} percentage points ahead of Corporate."
    - "Corporate and Home Office together make up {48.4%|58.4%} of the customer base."
- question: How did this year's sales compare to last year's?
  columns: [last_year, this_year]
  rows: [[842000, 917780]]
  answers:
    - "Sales are {up|down} {9%|12%} on last year: $917,780 against $842,000."
    - "This year's sales of {$917,780|$971,780} exceed last year's by {$75,780|$57,780}."
    - "Sales {increased|decreased} from $842K to {$918K|$981K}."
- question: Which products are out of stock?
  columns: [product, supplier]
  rows: [[Alice Mutton, "Pavlova, Ltd."], ["Chef Anton's Gumbo Mix", New Orleans Cajun Delights], [Gorgonzola Telino, Formaggi Fortini], [Perth Pasties, "G'day, Mate"]]
  answers:
    - "There are {4|5} products out of stock: Alice Mutton, Chef Anton's Gumbo Mix, {Gorgonzola Telino|Mozzarella Fresca} and Perth Pasties."
    - "Out of stock:\n* Alice Mutton (Pavlova, Ltd.)\n* Chef Anton's Gumbo Mix (New Orleans Cajun Delights)\n* Gorgonzola Telino ({Formaggi Fortini|Pavlova, Ltd.})\n* {Perth Pasties|Vegie Spread} (G'day, Mate)"
- question: What is the average rating and the number of reviews per cuisine?
  columns: [cuisine, avg_rating, reviews]
  rows: [[Japanese, 4.55, 1320], [Italian, 4.31, 2875], [Mexican, 4.08, 1644], [American, 3.72, 3010]]
  answers:
    - "{Japanese|Italian} restaurants are rated highest, averaging 4.55 stars from {1,320|1,230} reviews. American food gets the most reviews (3,010) but the {lowest|highest} rating (3.72)."
    - "Italian scores {4.31|4.13} and Mexican 4.08. Only {American|Mexican} falls below 4."
    - "The ratings are based on {8,849|8,489} reviews in total."
