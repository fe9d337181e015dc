# Model-written and model-labelled. `{right|wrong}` gives a faithful answer, and one altered answer for each mark.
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
