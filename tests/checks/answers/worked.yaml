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
