# Model-written and model-labelled. The rows are summaries of generated files, and of public data sets as they are
# published in Rdatasets.
- question: "churn rate by international plan"
  sql: "select international_plan, count(*) customers, sum((churn='yes')::int) churned, round(100*avg((churn='yes')::int),1) churn_pct from mlc_churn group by 1"
  columns: ["international_plan", "customers", "churned", "churn_pct"]
  rows: [["no", 4527, 508, 11.2], ["yes", 473, 199, 42.1]]
  answers:
    - "Customers with an international plan churn at **42.1%** (199 of 473), {nearly four times|nearly three times} the **11.2%** rate of those without one (508 of 4,527). They are only {9.5%|14.5%} of the base but account for 28% of all churn."
    - "| International plan | Customers | Churned | Churn rate |\n|---|---|---|---|\n| Yes | 473 | 199 | 42.1% |\n| No | 4,527 | 508 | 11.2% |\n\nThe plan is a strong warning sign: the gap is {30.9|27.9} percentage points. Overall churn is {14.1%|26.7%} (707 of 5,000)."
- question: "Does churn go up with support calls?"
  sql: "select number_customer_service_calls calls, count(*) customers, avg((churn='yes')::int) churn_rate from mlc_churn where number_customer_service_calls<=6 group by 1 order by 1"
  columns: ["calls", "customers", "churn_rate"]
  rows: [[0, 1023, 0.11828], [1, 1786, 0.106383], [2, 1127, 0.108252], [3, 665, 0.109774], [4, 252, 0.440476], [5, 96, 0.604167], [6, 34, 0.647059]]
  answers:
    - "**Yes, sharply, but only from the fourth call.** Churn sits at about 11–12% for customers with 0 to 3 calls, then jumps to {44%|34%} at 4 calls, 60% at 5 and 65% at 6. Only {382|482} customers made four or more calls, so they are an easy group to target."
    - "Churn is flat through three support calls (10.6% to 11.8%) and then {quadruples|doubles} to **44.0%** at four. It peaks at **64.7%** for customers with {six|five} calls, though that group has just 34 people."
- question: "total charges by time of day"
  sql: "select sum(total_day_charge) as day_charge, sum(total_eve_charge) eve_charge, sum(total_night_charge) night_charge, sum(total_intl_charge) intl_charge from mlc_churn"
  columns: ["day_charge", "eve_charge", "night_charge", "intl_charge"]
  rows: [[153248.34, 85271.61, 45088.66, 13855.98]]
  answers:
    - "Charges total **$297,465**:\n\n- Day: $153,248 (51.5%)\n- Evening: $85,272 ({28.7%|32.7%})\n- Night: $45,089 (15.2%)\n- International: $13,856 (4.7%)\n\nDaytime calls bring in {more|less} than the other three combined."
    - "{Daytime|Evening} calling is the biggest earner at about $153K, followed by {evening|night} ($85K) and night ($45K). International calls add only $13.9K, {under 5%|under 3%} of the total."
- question: "5 states with the worst churn"
  sql: "select state, count(*) customers, avg((churn='yes')::int) churn_rate from mlc_churn group by 1 order by 3 desc limit 5"
  columns: ["state", "customers", "churn_rate"]
  rows: [["CA", 52, 0.269231], ["NJ", 112, 0.25], ["WA", 98, 0.244898], ["TX", 116, 0.224138], ["MT", 99, 0.212121]]
  answers:
    - "**California** has the worst churn at **26.9%**, followed by New Jersey (25.0%), {Washington|Montana} (24.5%), Texas (22.4%) and Montana (21.2%). California's rate rests on just 52 customers ({14|18} of whom left), so treat it with some caution."
    - "All five states lose more than {one in five|one in four} customers:\n\n1. CA: 26.9% (52 customers)\n2. NJ: 25.0% (112)\n3. WA: 24.5% (98)\n4. TX: 22.4% (116)\n5. MT: 21.2% (99)\n\nIn absolute terms {New Jersey|Texas} lost the most, 28 customers."
- question: "What do we charge per daytime minute?"
  sql: "select sum(total_day_charge) charges, sum(total_day_minutes) as minutes, sum(total_day_charge)/sum(total_day_minutes) per_minute from mlc_churn"
  columns: ["charges", "minutes", "per_minute"]
  rows: [[153248.34, 901444.5, 0.170003]]
  answers:
    - "You charge **$0.17 per daytime minute**: $153,248 over {901,445|910,445} minutes. That works out to about {$10.20|$12.20} an hour."
    - "About **{17|19} cents a minute**, based on $153.2K of daytime charges and roughly {901K|90K} minutes (about 15,000 hours) of calls."
- question: "bad loan rate by job type"
  sql: "select Job, count(*) loans, sum((Status='bad')::int) bad_loans from credit_data where Job is not null group by 1 order by 2 desc"
  columns: ["Job", "loans", "bad_loans"]
  rows: [["fixed", 2805, 580], ["freelance", 1024, 333], ["partime", 452, 271], ["others", 171, 68]]
  answers:
    - "Part-time workers are by far the riskiest: **60.0%** of their loans went bad (271 of 452).\n\n| Job | Loans | Bad | Bad rate |\n|---|---|---|---|\n| Part-time | 452 | 271 | 60.0% |\n| Others | 171 | 68 | 39.8% |\n| Freelance | 1,024 | 333 | {32.5%|35.2%} |\n| Fixed | 2,805 | 580 | 20.7% |\n\nThat is almost {three|four} times the rate for borrowers on fixed contracts."
    - "Borrowers with fixed jobs have the {lowest|highest} bad-loan rate (20.7%) even though they account for the most bad loans (580). Freelancers default at 32.5% and part-timers at 60%. Across all 4,452 loans the rate is {28.1%|38.2%}."
- question: "How much have we lent in total?"
  sql: "select sum(Amount) total_lent, count(*) loans from credit_data"
  columns: ["total_lent", "loans"]
  rows: [[4627342, 4454]]
  answers:
    - "We have lent **{4.63 million|46.3 million}** in total across 4,454 loans, an average of about {1,039|1,139} per loan."
- question: "average income of good vs bad borrowers"
  sql: "select Status, avg(Income) avg_income, avg(Amount) avg_amount from credit_data group by 1"
  columns: ["Status", "avg_income", "avg_amount"]
  rows: [["good", 148.825099, 993.012187], ["bad", 120.791707, 1156.062998]]
  answers:
    - "Good borrowers earn more and borrow less. Their average income is **148.8** against **120.8** for bad borrowers ({23%|19%} higher), while their average loan is 993 versus 1,156 ({14% smaller|14% larger})."
    - "Borrowers who went bad had {lower|higher} incomes, averaging 120.79 compared with 148.83, a gap of about {28|38}. They also took out larger loans, by 163 on average."
- question: "median price by home type"
  sql: "select type, median(price) median_price, count(*) homes from sacramento group by 1 order by 2 desc"
  columns: ["type", "median_price", "homes"]
  rows: [["Residential", 224126.0, 866], ["Multi_Family", 221250.0, 13], ["Condo", 127000.0, 53]]
  answers:
    - "Single-family residential homes have the highest median price at **$224,126**, just ahead of multi-family ($221,250). Condos are {43%|57%} cheaper at $127,000. Note that the multi-family figure is based on only {13|31} sales."
    - "- **Residential:** $224K (866 homes)\n- **Multi-family:** $221K (13 homes)\n- **Condo:** $127K (53 homes)\n\nA typical condo costs about {$97K|$79K} less than a typical house. Residential homes make up {93%|83%} of the 932 sales."
- question: "average price by number of bedrooms"
  sql: "select beds, round(avg(price)) avg_price, count(*) homes from sacramento group by 1 order by 1"
  columns: ["beds", "avg_price", "homes"]
  rows: [[1, 118040.0, 14], [2, 168925.0, 140], [3, 223043.0, 435], [4, 287777.0, 268], [5, 406017.0, 70], [6, 433725.0, 4], [8, 282400.0, 1]]
  answers:
    - "Price rises with each bedroom up to six, from **$118K** for one-bedroom homes to **$434K** for six. The biggest step is from {4 to 5|3 to 4} bedrooms (+$118K). The single 8-bedroom home ($282,400) is an outlier. Three-bedroom homes are the most common, at {435|453} sales."
    - "| Bedrooms | Avg. price | Homes |\n|---|---|---|\n| 1 | $118,040 | 14 |\n| 2 | $168,925 | 140 |\n| 3 | $223,043 | 435 |\n| 4 | $287,777 | 268 |\n| 5 | $406,017 | 70 |\n| 6 | $433,725 | 4 |\n| 8 | $282,400 | 1 |\n\nGoing from three to four bedrooms adds about {$65,000|$55,000}, or 29%. Three- and four-bedroom homes together are {75%|65%} of the market."
- question: "Where were most homes sold?"
  sql: "select city, count(*) homes, round(avg(price)) avg_price from sacramento group by 1 order by 2 desc limit 5"
  columns: ["city", "homes", "avg_price"]
  rows: [["SACRAMENTO", 438, 197674.0], ["ELK_GROVE", 114, 271158.0], ["ROSEVILLE", 48, 324528.0], ["CITRUS_HEIGHTS", 35, 187115.0], ["ANTELOPE", 33, 232496.0]]
  answers:
    - "**Sacramento** had the most sales by far with **438 homes**, nearly {four|five} times as many as Elk Grove (114). Roseville is a distant third with 48, but it is the {priciest|cheapest} of the five at $324,528 on average."
    - "Sacramento leads with 438 sales at an average of about $198K. Elk Grove (114), Roseville (48), Citrus Heights (35) and Antelope (33) follow; together those four sold {230|260} homes, {just over half|about a third} of Sacramento's volume."
- question: "most expensive home"
  sql: "select city, beds, baths, sqft, price from sacramento order by price desc limit 1"
  columns: ["city", "beds", "baths", "sqft", "price"]
  rows: [["WILTON", 4, 3.0, 4400, 884790]]
  answers:
    - "The most expensive home sold for **{$884,790|$848,790}**. It is a 4-bed, 3-bath house of 4,400 sq ft in Wilton, which comes to about {$201|$221} per square foot."
- question: "average salary by country"
  sql: "select Country, round(avg(Salary)) avg_salary, count(*) developers from stackoverflow group by 1 order by 2 desc"
  columns: ["Country", "avg_salary", "developers"]
  rows: [["United States", 97877.0, 2791], ["Canada", 57369.0, 485], ["United Kingdom", 54658.0, 1023], ["Germany", 52255.0, 757], ["India", 11386.0, 538]]
  answers:
    - "Developers in the **United States** earn the most, **$97,877** on average, about {71%|41%} more than those in Canada ($57,369). The UK ($54,658) and Germany ($52,255) are close behind Canada, while India is far lower at $11,386, {less than an eighth|about a fifth} of the US figure."
    - "| Country | Avg. salary | Developers |\n|---|---|---|\n| United States | $97,877 | 2,791 |\n| Canada | $57,369 | 485 |\n| United Kingdom | $54,658 | 1,023 |\n| Germany | $52,255 | 757 |\n| India | $11,386 | 538 |\n\nUS pay is {8.6×|6.8×} India's. Canada, the UK and Germany are within about {$5,100|$3,100} of each other. Half of the 5,594 respondents are in the US."
- question: "Do remote developers earn more?"
  sql: "select Remote, avg(Salary) avg_salary, median(Salary) median_salary, count(*) n from stackoverflow group by 1"
  columns: ["Remote", "avg_salary", "median_salary", "n"]
  rows: [["Not remote", 70201.175042, 64516.129032, 5019], ["Remote", 87400.737001, 90050.0, 575]]
  answers:
    - "**Yes.** Remote developers average **$87,401** against **$70,201** for on-site developers, a premium of about $17,200 ({24.5%|19.7%}). The gap in medians is even {wider|narrower}: $90,050 vs $64,516. Only 575 of the 5,594 developers (10%) work remotely."
    - "Yes, remote developers earn roughly a quarter {more|less} on average ($87.4K vs $70.2K), and their median is {40%|30%} higher. This doesn't control for country or experience."
- question: "trips by day of week"
  sql: "select dow, count(*) trips from taxi group by 1 order by 2 desc"
  columns: ["dow", "trips"]
  rows: [["Thu", 1958], ["Wed", 1746], ["Tue", 1628], ["Fri", 1571], ["Mon", 1374], ["Sat", 896], ["Sun", 827]]
  answers:
    - "**Thursday** is the busiest day with **1,958 trips** (19.6%), and {Sunday|Saturday} the quietest with 827. Weekends are much slower: Saturday and Sunday together make up only {17%|23%} of trips, fewer than Thursday alone."
    - "Trips build through the week, from 1,374 on Monday to a peak of 1,958 on Thursday, then {ease|climb} to 1,571 on Friday. An average weekday sees about {1,655|1,555} trips, nearly double the weekend average of 862."
- question: "what share of trips get a tip"
  sql: "select count(*) trips, sum((tip='yes')::int) tipped, 100*avg((tip='yes')::int) tip_pct from taxi"
  columns: ["trips", "tipped", "tip_pct"]
  rows: [[10000, 9209, 92.09]]
  answers:
    - "**92.1%** of trips get a tip: 9,209 out of 10,000. Only {791|891} trips, about 1 in {13|20}, went untipped."
- question: "trips and distance by month"
  sql: "select month, count(*) trips, round(sum(distance)) miles from taxi group by 1"
  columns: ["month", "trips", "miles"]
  rows: [["Feb", 2036, 11204.0], ["Jan", 1644, 8978.0], ["Mar", 3142, 19935.0], ["Apr", 3178, 22125.0]]
  answers:
    - "| Month | Trips | Miles | Miles per trip |\n|---|---|---|---|\n| January | 1,644 | 8,978 | 5.5 |\n| February | 2,036 | 11,204 | 5.5 |\n| March | 3,142 | 19,935 | 6.3 |\n| April | 3,178 | 22,125 | {7.0|7.6} |\n\nTrips nearly doubled from January to April ({+93%|+83%}), and distance grew even faster (+146%)."
    - "Activity {rose|fell} every month. The big jump came in {March|February}, when trips climbed 54% to 3,142; April added just 36 more. Over the four months there were 10,000 trips covering {62,242|64,242} miles."
- question: "sales by shelf location"
  sql: "select ShelveLoc, round(avg(Sales),2) avg_sales, count(*) stores from carseats group by 1 order by 2 desc"
  columns: ["ShelveLoc", "avg_sales", "stores"]
  rows: [["Good", 10.21, 85], ["Medium", 7.31, 219], ["Bad", 5.52, 96]]
  answers:
    - "Shelf location matters a lot. Stores with a **good** location average **10.21** in sales, versus 7.31 for medium and 5.52 for bad. That makes a good shelf worth {85%|46%} more than a bad one. Only {85|96} of the 400 stores have a good location."
    - "- Good: 10.21 (85 stores)\n- Medium: 7.31 (219 stores)\n- Bad: 5.52 (96 stores)\n\nMoving from medium to good is associated with a {bigger|smaller} lift (+2.90) than moving from bad to medium ({+1.79|+1.97})."
- question: "Is price correlated with sales?"
  sql: "select corr(Price,Sales) correlation, count(*) stores from carseats"
  columns: ["correlation", "stores"]
  rows: [[-0.444951, 400]]
  answers:
    - "**Yes, moderately and {negatively|positively}.** The correlation is **-0.44** across 400 stores, so higher prices go with lower sales. Price explains about {20%|44%} of the variation in sales."
- question: "acceptance rate private vs public"
  sql: "select Private, sum(Apps) applications, sum(Accept) accepted, sum(Enroll) enrolled from college group by 1"
  columns: ["Private", "applications", "accepted", "enrolled"]
  rows: [["No", 1214743, 830889, 347865], ["Yes", 1117530, 737722, 258174]]
  answers:
    - "Public colleges accept slightly {more|fewer} of their applicants: **68.4%** (830,889 of 1,214,743) against **66.0%** at private colleges (737,722 of 1,117,530). They also convert more offers, with a yield of {41.9%|44.9%} vs 35.0%."
    - "The acceptance rate is **66.0% at private** colleges and **68.4% at public** ones, a difference of only {2.4|4.2} points. Together they received {2.33 million|2.53 million} applications."
- question: "which colleges get the most applications"
  sql: "select name, Apps from college order by 2 desc limit 5"
  columns: ["name", "Apps"]
  rows: [["Rutgers at New Brunswick", 48094], ["Purdue University at West Lafayette", 21804], ["Boston University", 20192], ["University of California at Berkeley", 19873], ["Pennsylvania State Univ. Main Campus", 19315]]
  answers:
    - "**Rutgers at New Brunswick** gets the most by a wide margin: **48,094** applications, more than {twice|three times} as many as Purdue (21,804). Boston University (20,192), UC Berkeley (19,873) and Penn State ({19,315|19,135}) round out the top five."
    - "Rutgers is the clear leader with about 48,100 applications. The next four ({Purdue, Boston University, Berkeley and Penn State|Purdue, Boston University, Harvard and Penn State}) are tightly bunched between 19,000 and {22,000|25,000}."
- question: "average unemployment by year, 2006 to 2014"
  sql: "select year(date) as year, round(avg(unemploy)) unemployed_thousands from economics where year(date) between 2006 and 2014 group by 1 order by 1"
  columns: ["year", "unemployed_thousands"]
  rows: [[2006, 6991.0], [2007, 7073.0], [2008, 8948.0], [2009, 14295.0], [2010, 14808.0], [2011, 13739.0], [2012, 12499.0], [2013, 11457.0], [2014, 9602.0]]
  answers:
    - "Unemployment **more than doubled** from 7.0 million in 2006 to a peak of **14.8 million in {2010|2009}**, with the sharpest rise in 2009 (+5.3 million, or 60%). It then fell for four straight years to 9.6 million in 2014, still {37%|27%} above the 2006 level."
    - "The number of unemployed held near 7 million in 2006–2007, surged to 14.3 million in 2009 and topped out at 14.8 million a year later. By 2014 it had dropped {35%|45%} from the peak, to {9.6|8.6} million."
- question: "savings rate by month in 2008"
  sql: "select date, psavert savings_rate from economics where year(date)=2008 order by 1"
  columns: ["date", "savings_rate"]
  rows: [["2008-01-01", 3.7], ["2008-02-01", 4.1], ["2008-03-01", 4.0], ["2008-04-01", 3.4], ["2008-05-01", 7.8], ["2008-06-01", 5.5], ["2008-07-01", 4.4], ["2008-08-01", 3.8], ["2008-09-01", 4.7], ["2008-10-01", 5.5], ["2008-11-01", 6.4], ["2008-12-01", 6.4]]
  answers:
    - "The savings rate rose from **3.7% in January** to **6.4% in December**, up {2.7|3.7} points. It spiked to 7.8% in {May|June}, right after the year's low of 3.4% in April. The average for the year was about {5.0%|5.6%}."
    - "Savings hovered around 4% in the first four months, jumped to 7.8% in May, slid back to 3.8% by August and then {climbed|declined} to 6.4% in November and December. The fourth quarter averaged {6.1%|5.1%}, against 3.9% in the first."
- question: "population by continent in 2007"
  sql: "select continent, sum(pop) population from gapminder where year=2007 group by 1 order by 2 desc"
  columns: ["continent", "population"]
  rows: [["Asia", 3811953827], ["Africa", 929539692], ["Americas", 898871184], ["Europe", 586098529], ["Oceania", 24549947]]
  answers:
    - "The total for 2007 was **6.25 billion** people, and **Asia** was home to {61%|71%} of them (3.81 billion). Africa (930 million) narrowly {exceeded|trailed} the Americas (899 million), followed by Europe (586 million) and Oceania (24.5 million)."
    - "Asia had 3.8B people, about {four|six} times as many as Africa and more than all the other continents put together ({2.4B|2.9B}). Oceania is the smallest, with just 0.4% of the total."
- question: "life expectancy by continent, 1952 vs 2007"
  sql: "select continent, round(avg(lifeExp) filter(year=1952),1) life_1952, round(avg(lifeExp) filter(year=2007),1) life_2007 from gapminder group by 1 order by 1"
  columns: ["continent", "life_1952", "life_2007"]
  rows: [["Africa", 39.1, 54.8], ["Americas", 53.3, 73.6], ["Asia", 46.3, 70.7], ["Europe", 64.4, 77.6], ["Oceania", 69.3, 80.7]]
  answers:
    - "Life expectancy rose on every continent. **{Asia|Africa}** gained the most, 24.4 years (46.3 to 70.7), followed by the Americas (+20.3). Oceania gained the least (+11.4) but remains the highest at 80.7. Africa is still last at 54.8, {25.9|22.9} years behind Oceania."
    - "| Continent | 1952 | 2007 | Change |\n|---|---|---|---|\n| Asia | 46.3 | 70.7 | +24.4 |\n| Americas | 53.3 | 73.6 | +20.3 |\n| Africa | 39.1 | 54.8 | {+15.7|+17.5} |\n| Europe | 64.4 | 77.6 | +13.2 |\n| Oceania | 69.3 | 80.7 | +11.4 |\n\nAfrica's 2007 figure is still {below|above} where Europe stood in 1952. The gap between Asia and Europe narrowed from 18.1 years to 6.9."
- question: "GDP per capita of Japan and Germany in 1967, 1987 and 2007"
  sql: "select country, year, round(gdpPercap) gdp_per_capita from gapminder where country in ('Japan','Germany') and year in (1967,1987,2007) order by 1,2"
  columns: ["country", "year", "gdp_per_capita"]
  rows: [["Germany", 1967, 14746.0], ["Germany", 1987, 24639.0], ["Germany", 2007, 32170.0], ["Japan", 1967, 9848.0], ["Japan", 1987, 22376.0], ["Japan", 2007, 31656.0]]
  answers:
    - "Japan has almost closed the gap. In 1967 its GDP per capita ($9,848) was two-thirds of Germany's ($14,746); by 2007 it was $31,656, just {1.6%|6.1%} below Germany's $32,170. Over the 40 years Japan's figure more than {tripled|quadrupled}, while Germany's rose 118%."
    - "{Germany|Japan} was ahead in all three years, but its lead shrank from $4,898 in 1967 to $2,263 in 1987 and only {$514|$814} in 2007."
- question: "investment by firm in 1954"
  sql: "select firm, invest from grunfeld where year=1954 order by 2 desc"
  columns: ["firm", "invest"]
  rows: [["General Motors", 1486.7], ["US Steel", 459.3], ["General Electric", 189.6], ["Chrysler", 172.49], ["IBM", 135.72], ["Union Oil", 89.51], ["Atlantic Refining", 81.43], ["Westinghouse", 68.6], ["Goodyear", 49.34], ["American Steel", 6.281], ["Diamond Match", 5.12]]
  answers:
    - "**General Motors** invested by far the most in 1954: **1,486.7**, or {54%|64%} of the 2,744 total across 11 firms and more than three times US Steel's 459.3. General Electric (189.6), Chrysler (172.5) and IBM (135.7) come next. {Diamond Match|American Steel} invested the least, at 5.1."
    - "Investment is highly concentrated. GM and US Steel account for {71%|81%} of it, and only {five|six} firms invested more than 100. The median firm, Union Oil, invested 89.5."
- question: "IBM investment since 1948"
  sql: "select year, invest from grunfeld where firm='IBM' and year>=1948 order by 1"
  columns: ["year", "invest"]
  rows: [[1948, 64.03], [1949, 68.16], [1950, 77.34], [1951, 95.3], [1952, 99.49], [1953, 127.52], [1954, 135.72]]
  answers:
    - "IBM's investment **rose every year**, from 64.0 in 1948 to **135.7 in 1954**. That is a {112%|212%} increase, or about 13% a year. The largest jump was in {1953|1951} (+28.0)."
    - "Investment more than doubled over six years, passing 100 for the first time in {1953|1952}. In total IBM invested {667.6|676.6} over the period, an average of 95.4 a year."
- question: "uninsured rate by region"
  sql: "select region, count(*) people, round(100*avg((insurance='no')::int),1) uninsured_pct from healthinsurance group by 1 order by 3 desc"
  columns: ["region", "people", "uninsured_pct"]
  rows: [["west", 2022, 24.6], ["south", 3075, 21.9], ["northeast", 1682, 16.8], ["midwest", 2023, 14.6]]
  answers:
    - "The **West** has the highest uninsured rate at **24.6%**, about one person in four, followed by the South (21.9%). The Northeast (16.8%) and Midwest (14.6%) do noticeably better, leaving a {10|12}-point spread between best and worst. Overall about {20%|23%} of the 8,802 people are uninsured."
    - "- West: 24.6%\n- South: 21.9%\n- Northeast: 16.8%\n- Midwest: 14.6%\n\nSomeone in the West is about {1.7|2.7} times as likely to be uninsured as someone in the Midwest. Because it is the largest region, the {South|West} has the most uninsured people (about 673)."
- question: "average calories by restaurant"
  sql: "select restaurant, round(avg(calories)) avg_calories, round(avg(sodium)) avg_sodium, count(*) items from fastfood group by 1 order by 2 desc"
  columns: ["restaurant", "avg_calories", "avg_sodium", "items"]
  rows: [["Mcdonalds", 640.0, 1438.0, 57], ["Sonic", 632.0, 1351.0, 53], ["Burger King", 609.0, 1224.0, 70], ["Arbys", 533.0, 1515.0, 55], ["Dairy Queen", 520.0, 1182.0, 42], ["Subway", 503.0, 1273.0, 96], ["Taco Bell", 444.0, 1014.0, 115], ["Chick Fil-A", 384.0, 1151.0, 27]]
  answers:
    - "**McDonald's** items are the most caloric, averaging **640 calories**, with Sonic (632) and Burger King (609) close behind. **Chick-fil-A** is the lightest at 384, {40%|60%} below McDonald's. For sodium, {Arby's|Sonic} is the highest at 1,515 mg."
    - "Average calories per item range from 384 at Chick-fil-A to 640 at McDonald's, a spread of {256|296}. {Three|Four} of the eight chains average over 600. Taco Bell has the biggest menu (115 items) and the lowest sodium (1,014 mg)."
- question: "callback rate by race and gender"
  sql: "select race, gender, count(*) resumes, round(100*avg(received_callback),1) callback_pct from resume group by 1,2 order by 1,2"
  columns: ["race", "gender", "resumes", "callback_pct"]
  rows: [["black", "f", 1886, 6.6], ["black", "m", 549, 5.8], ["white", "f", 1860, 9.9], ["white", "m", 575, 8.9]]
  answers:
    - "White applicants get more callbacks regardless of gender: **9.9%** for white women and **8.9%** for white men, against **6.6%** for Black women and **{5.8%|6.8%}** for Black men. The racial gap (about 3 points) is much {larger|smaller} than the gender gap (about 1 point)."
    - "| | Women | Men |\n|---|---|---|\n| White | 9.9% | 8.9% |\n| Black | {6.6%|5.8%} | 5.8% |\n\nWhite women are called back {50%|30%} more often than Black women. Black men have the lowest rate."
- question: "births by quarter"
  sql: "select quarter(date) as quarter, sum(births) births from births78 group by 1 order by 1"
  columns: ["quarter", "births"]
  rows: [[1, 797154], [2, 796145], [3, 891387], [4, 848553]]
  answers:
    - "There were **3.33 million** births in the year. **Q3** was the busiest quarter with 891,387 ({26.7%|28.7%}), about 12% more than Q2, the quietest (796,145). The second half of the year had about {147,000|174,000} more births than the first."
    - "Births were flat in the first half (797K in Q1, 796K in Q2), jumped to 891K in Q3 and {fell back|rose further} {4.8%|8.4%} to 849K in Q4."
- question: "busiest day for births"
  sql: "select date, births from births78 order by 2 desc limit 1"
  columns: ["date", "births"]
  rows: [["1978-09-19", 10711]]
  answers:
    - "The busiest day was **{September 19|September 9}, 1978**, a Tuesday, with **{10,711|10,171} births**."
- question: "murders per 100,000 by region"
  sql: "select region, sum(total) murders, sum(population) population, round(1e5*sum(total)/sum(population),2) per_100k from murders group by 1 order by 4 desc"
  columns: ["region", "murders", "population", "per_100k"]
  rows: [["South", 4195, 115674434, 3.63], ["North Central", 1828, 66927001, 2.73], ["West", 1911, 71945553, 2.66], ["Northeast", 1469, 55317240, 2.66]]
  answers:
    - "The **South** has the highest murder rate, **3.63 per 100,000**, about a third higher than the other regions, which are nearly identical (2.66–2.73). It has 37% of the population but {45%|55%} of the 9,403 murders. The national rate is {3.03|2.92} per 100,000."
    - "| Region | Murders | Population | Per 100,000 |\n|---|---|---|---|\n| South | 4,195 | 115.7M | 3.63 |\n| North Central | 1,828 | 66.9M | 2.73 |\n| West | 1,911 | {71.9M|79.1M} | 2.66 |\n| Northeast | 1,469 | 55.3M | 2.66 |\n\nThe West and Northeast are tied for the {lowest|highest} rate."
- question: "tips by day"
  sql: "select day, round(sum(tip),2) tips, round(sum(total_bill),2) bills, count(*) parties from tips group by 1 order by 2 desc"
  columns: ["day", "tips", "bills", "parties"]
  rows: [["Sat", 260.4, 1778.4, 87], ["Sun", 247.39, 1627.16, 76], ["Thur", 171.83, 1096.33, 62], ["Fri", 51.96, 325.88, 19]]
  answers:
    - "**Saturday** brings in the most tips, **$260.40** from 87 parties, just ahead of Sunday ($247.39). The weekend accounts for {69%|79%} of the $731.58 total. Per party, though, {Sunday|Saturday} is best at $3.26."
    - "Tips total $260 on Saturday, $247 on Sunday, $172 on Thursday and only $52 on Friday. As a share of the bill the order reverses: Friday diners tip {15.9%|17.9%}, while Saturday's tip the {least|most} at 14.6%."
- question: "lunch vs dinner average bill"
  sql: "select time, avg(total_bill) avg_bill, avg(tip) avg_tip from tips group by 1"
  columns: ["time", "avg_bill", "avg_tip"]
  rows: [["Dinner", 20.797159, 3.10267], ["Lunch", 17.168676, 2.728088]]
  answers:
    - "Dinner bills average **$20.80**, {$3.63|$4.63} (21%) more than lunch at **$17.17**. Tips are higher at dinner too ($3.10 vs $2.73), although lunch guests tip a slightly {larger|smaller} share of the bill (15.9% vs 14.9%)."
- question: "average salary by rank and sex"
  sql: "select rank, sex, round(avg(salary)) avg_salary, count(*) n from salaries group by 1,2 order by 1,2"
  columns: ["rank", "sex", "avg_salary", "n"]
  rows: [["AssocProf", "Female", 88513.0, 10], ["AssocProf", "Male", 94870.0, 54], ["AsstProf", "Female", 78050.0, 11], ["AsstProf", "Male", 81311.0, 56], ["Prof", "Female", 121968.0, 18], ["Prof", "Male", 127121.0, 248]]
  answers:
    - "Men earn more than women at every rank:\n\n| Rank | Women | Men | Gap |\n|---|---|---|---|\n| Assistant professor | $78,050 | $81,311 | $3,261 |\n| Associate professor | $88,513 | $94,870 | {$6,357|$7,357} |\n| Full professor | $121,968 | $127,121 | $5,153 |\n\nThe gap is widest among {associate|full} professors (7.2%). Only 39 of the 397 faculty are women."
    - "Male full professors are the best paid at $127,121, and female assistant professors the lowest at $78,050. Within each rank women earn {4–7%|8–12%} less than men. Just {18|28} of the 266 full professors are women."
- question: "what is our total payroll"
  sql: "select sum(salary) payroll, count(*) staff from salaries"
  columns: ["payroll", "staff"]
  rows: [[45141464, 397]]
  answers:
    - "Total payroll is **$45.1 million** for 397 staff, an average of about {$113,700|$131,700} each. That is roughly {$3.8 million|$4.8 million} a month."
- question: "new vs used price"
  sql: "select cond, count(*) auctions, median(total_pr) median_price from mariokart group by 1"
  columns: ["cond", "auctions", "median_price"]
  rows: [["new", 59, 53.99], ["used", 84, 42.775]]
  answers:
    - "New copies sell for a median of **$53.99** versus **$42.78** for used ones, a premium of {$11.21|$12.21} or about 26%. Used copies are {more|less} common, making up 84 of the 143 auctions."
- question: "storms per year since 2015"
  sql: "select year, count(distinct name) storms, max(wind) max_wind from storms where year>=2015 group by 1 order by 1"
  columns: ["year", "storms", "max_wind"]
  rows: [[2015, 12, 135], [2016, 16, 145], [2017, 18, 155], [2018, 16, 140], [2019, 18, 160], [2020, 30, 135], [2021, 20, 135], [2022, 16, 140]]
  answers:
    - "**2020** was the most active year with **30 storms**, two and a half times the 12 recorded in 2015. Every other year since 2016 had between 16 and 20. The strongest winds came in {2019|2017} (160 knots). That makes {146|156} storms in eight years, about 18 a year."
    - "The count went from 12 in 2015 to 16 in 2022, with a spike to 30 in 2020 ({up 67%|up 40%} on 2019). It has {fallen|risen} in each of the two years since."
- question: "average price by RAM"
  sql: "select ram, round(avg(price)) avg_price, count(*) listings from computers group by 1 order by 1"
  columns: ["ram", "avg_price", "listings"]
  rows: [[2, 1703.0, 394], [4, 1873.0, 2236], [8, 2298.0, 2320], [16, 2783.0, 996], [24, 2936.0, 297], [32, 3612.0, 16]]
  answers:
    - "Price climbs steadily with RAM, from **$1,703** at 2 MB to **$3,612** at 32 MB, {a bit more than double|nearly triple}. Most listings ({73%|63%}) have 4 or 8 MB, and the step between those two costs about $425."
- question: "trail use on weekdays vs weekends"
  sql: "select dayType, avg(volume) avg_riders, count(*) as days from railtrail group by 1"
  columns: ["dayType", "avg_riders", "days"]
  rows: [["weekday", 350.419355, 62], ["weekend", 430.714286, 28]]
  answers:
    - "The trail is busier on **weekends**: about **431** riders a day against **350** on weekdays, or {23%|19%} more. The figures cover 28 weekend days and 62 weekdays, and the overall daily average is {375|391}."
    - "Weekdays see about {80|60} {fewer|more} riders per day than weekends (350 vs. 431)."
- question: "sales by branch"
  sql: "select Branch, round(sum(\"Line Total\"),2) sales, count(distinct \"Receipt No\") receipts from \"Till Sales\" group by 1 order by 2 desc"
  columns: ["Branch", "sales", "receipts"]
  rows: [["Leeds", 24470.65, 326], ["York", 13765.17, 186], ["Ripon", 10172.75, 133], ["Harrogate", 9470.18, 138], ["Skipton", 8654.63, 118]]
  answers:
    - "**Leeds** is the top branch with **£24,471** in sales, {37%|47%} of the £66,533 total and 78% more than second-placed York (£13,765). Ripon, Harrogate and Skipton each took between £8,600 and £10,200. Harrogate has more receipts than Ripon but a {smaller|larger} average basket (£68.62 vs £76.49)."
    - "| Branch | Sales | Receipts | Avg. basket |\n|---|---|---|---|\n| Leeds | £24,470.65 | 326 | £75.06 |\n| York | £13,765.17 | 186 | £74.01 |\n| Ripon | £10,172.75 | 133 | £76.49 |\n| Harrogate | £9,470.18 | 138 | £68.62 |\n| Skipton | £8,654.63 | 118 | {£73.34|£77.34} |\n\nLeeds sells almost {three|four} times what Skipton does. {Ripon|York} has the highest average basket."
- question: "how do people pay"
  sql: "select \"Tender Type\", count(distinct \"Receipt No\") receipts from \"Till Sales\" group by 1 order by 2 desc"
  columns: ["Tender Type", "receipts"]
  rows: [["Card", 365], ["Cash", 202], ["Mobile Wallet", 187], ["Gift Voucher", 147]]
  answers:
    - "**Card** is the most popular way to pay, used on 365 of 901 receipts ({40.5%|45.5%}). Cash comes second at 22.4%, narrowly ahead of mobile wallets (20.8%), and gift vouchers cover the remaining {16.3%|18.3%}. Counting wallets, about {three in five|four in five} purchases are electronic."
- question: "September vs August sales"
  sql: "select strftime(\"Sale Date\",'%Y-%m') as month, round(sum(\"Line Total\"),2) sales from \"Till Sales\" where \"Sale Date\" between '2024-08-01' and '2024-09-30' group by 1 order by 1"
  columns: ["month", "sales"]
  rows: [["2024-08", 3903.04], ["2024-09", 3468.94]]
  answers:
    - "September sales were **£3,468.94**, {down|up} **11.1%** from £3,903.04 in August. That's a drop of {£434.10|£534.10}."
    - "Sales slipped by about £434 month on month, from £3,903 in {August|July} to £3,469 in September ({−11%|−13%})."
- question: "sales against target by site"
  sql: "select site, round(sum(netSales)) net_sales, round(sum(salesTarget)) target from \"cafe_daily\" group by 1 order by 2 desc"
  columns: ["site", "net_sales", "target"]
  rows: [["Harbour St", 639257.0, 545700], ["University", 572978.0, 550850], ["Old Town", 526685.0, 548200], ["Station Kiosk", 450249.0, 550750]]
  answers:
    - "Two of the four sites beat target. **Harbour St** is the standout, at £639,257 against a target of £545,700 ({+17.1%|+14.6%}), and University is 4.0% ahead. Old Town fell {£21,515|£25,115} short, while **Station Kiosk** missed by 18.2%. Overall, sales of £2.19M are within 0.3% of target."
    - "| Site | Sales | Target | % of target |\n|---|---|---|---|\n| Harbour St | 639,257 | 545,700 | 117% |\n| University | 572,978 | 550,850 | 104% |\n| Old Town | 526,685 | 548,200 | {96%|92%} |\n| Station Kiosk | 450,249 | 550,750 | 82% |\n\nStation Kiosk is the main concern, about £100K {below|above} its target."
- question: "labour cost as a share of sales"
  sql: "select round(sum(labourCost)) labour_cost, round(sum(netSales)) net_sales, round(100*sum(labourCost)/sum(netSales),1) labour_pct from \"cafe_daily\""
  columns: ["labour_cost", "net_sales", "labour_pct"]
  rows: [[592937.0, 2189170.0, 27.1]]
  answers:
    - "Labour costs **{27.1%|29.1%}** of net sales: £592,937 against £2,189,170. In other words, about {27p|37p} of every pound taken goes on staff, leaving £1.6M for everything else."
- question: "does weather affect covers?"
  sql: "select weather, round(avg(covers),1) avg_covers, count(*) as days from \"cafe_daily\" group by 1 order by 2 desc"
  columns: ["weather", "avg_covers", "days"]
  rows: [["Rain", 214.3, 292], ["Windy", 213.7, 276], ["Cloudy", 212.6, 548], ["Sunny", 211.1, 348]]
  answers:
    - "**Not really.** Average covers range only from 211.1 on sunny days to 214.3 on rainy ones, a difference of about {3|5} covers (1.5%). If anything, {rainy|sunny} days are slightly busier. The comparison is based on {1,464|1,644} trading days."
- question: "why do people return things"
  sql: "select Reason, count(*) as returns, round(sum(\"Refund ($)\"),2) refunded from \"returns\" group by 1 order by 2 desc"
  columns: ["Reason", "returns", "refunded"]
  rows: [["Too small", 312, 12926.69], ["Changed mind", 211, 9305.06], ["Not as described", 136, 5699.0], ["Too large", 127, 7695.08], ["Defective", 114, 4609.0], ["Wrong item sent", 106, 4558.88], ["Arrived late", 94, 4372.73]]
  answers:
    - "**Sizing is the main reason.** \"Too small\" accounts for 312 of the 1,100 returns (28%) and \"Too large\" for another 127, so fit explains {40%|50%} of them. \"Changed mind\" is second with 211. Only {114|141} returns (10%) were for defects."
    - "The top reasons are:\n\n1. Too small – 312 returns, $12,927 refunded\n2. Changed mind – 211 returns, $9,305\n3. Not as described – 136 returns, {$5,699|$7,695}\n\nRefunds total about {$49,200|$52,900}. Late arrival is the least common reason (94)."
- question: "spend by tier, 2023 vs 2024"
  sql: "select tier, round(sum(spend_2023)) spend_2023, round(sum(spend_2024)) spend_2024 from \"members\" group by 1 order by 3 desc"
  columns: ["tier", "spend_2023", "spend_2024"]
  rows: [["Bronze", 436366.0, 376572.0], ["Gold", 346868.0, 326977.0], ["Platinum", 365599.0, 321027.0], ["Silver", 266805.0, 231682.0]]
  answers:
    - "Spend fell in every tier, by **{11.3%|13.1%}** overall (from $1.42M to $1.26M). **Gold** held up best, down just 5.7%, and overtook Platinum for second place. {Bronze|Silver} saw the biggest drop, $59,794 or 13.7%, but is still the largest tier."
    - "| Tier | 2023 | 2024 | Change |\n|---|---|---|---|\n| Bronze | $436,366 | $376,572 | −13.7% |\n| Gold | $346,868 | $326,977 | −5.7% |\n| Platinum | $365,599 | $321,027 | {−12.2%|−10.2%} |\n| Silver | $266,805 | $231,682 | −13.2% |\n\nAll four tiers spent {less|more} in 2024; the total decline was about $159K."
- question: "do app users visit more"
  sql: "select has_app, count(*) members, avg(visits_2024) avg_visits from \"members\" group by 1"
  columns: ["has_app", "members", "avg_visits"]
  rows: [[false, 833, 19.087635], [true, 667, 19.448276]]
  answers:
    - "**Barely.** Members with the app averaged **19.4 visits** in 2024, compared with **19.1** for those without, about {2%|8%} more. 667 of your 1,500 members ({44%|56%}) have the app."
- question: "average check by server"
  sql: "select server, round(avg(\"check total\"),2) avg_check, count(*) checks from \"guest_checks\" group by 1 order by 2 desc"
  columns: ["server", "avg_check", "checks"]
  rows: [["Tess R", 147.8, 172], ["Andre L", 141.66, 167], ["Maria G", 136.23, 492], ["Aisha K", 134.9, 229], ["Yuki M", 134.9, 180], ["Jake T", 134.21, 286], ["Connor B", 134.07, 174]]
  answers:
    - "**Tess R** has the highest average check at **$147.80**, {$6.14|$8.14} above Andre L ($141.66). The other five servers are clustered between $134 and $136. Maria G handles the most checks by far ({492|429}, 29% of the total) with an average of $136.23."
    - "Tess R leads at $147.80 per check, about 10% more than {Connor B|Jake T}, who is last at $134.07. Aisha K and Yuki M are tied at $134.90. The house average is roughly {$137|$142}."
- question: "food vs alcohol sales"
  sql: "select sum(food) food_sales, sum(alcohol) alcohol_sales from \"guest_checks\""
  columns: ["food_sales", "alcohol_sales"]
  rows: [[166616.85, 67750.76]]
  answers:
    - "Food brought in **$166,617** and alcohol **$67,751**, so food outsells alcohol by about {2.5|3.5} to 1. Alcohol is {29%|41%} of the combined $234,368."
- question: "who owes us the most"
  sql: "select Customer, sum(\"Balance Due\") balance_due, count(*) open_invoices from \"Sales Invoices\" where \"Balance Due\">0 group by 1 order by 2 desc limit 5"
  columns: ["Customer", "balance_due", "open_invoices"]
  rows: [["Harlow Joinery", 125900.17, 38], ["Pemberton Foods", 69905.17, 13], ["Ashby Motors", 58505.77, 13], ["Oakfield Dental", 53799.67, 14], ["Tamar Marine", 52461.59, 14]]
  answers:
    - "**Harlow Joinery** owes the most: **£125,900** across 38 open invoices, {80%|55%} more than Pemberton Foods (£69,905). Ashby Motors, Oakfield Dental and Tamar Marine each owe £52–59K. Between them, the top five owe {£360,572|£306,572}."
    - "Your largest debtor is Harlow Joinery at £125.9K, over a third of the top five's balance. Pemberton Foods has fewer invoices open (13) but they are {bigger|smaller}, averaging {£5,377|£5,737} against Harlow's £3,313."
- question: "invoices by status"
  sql: "select Status, count(*) invoices, sum(\"Gross Amount\") gross from \"Sales Invoices\" group by 1 order by 2 desc"
  columns: ["Status", "invoices", "gross"]
  rows: [["Paid", 1123, 4304087.35], ["Overdue", 141, 477847.0], ["Open", 36, 156372.93]]
  answers:
    - "Of 1,300 invoices, **1,123 (86%) are paid**, worth £4.30M. That leaves {177|187} unpaid invoices totalling £634K, of which **141 are overdue** (£477,847) and 36 are not yet due. Overdue invoices are {9.7%|12.7%} of everything billed."
- question: "budget vs actual by division"
  sql: "select Division, round(sum(\"Budget (EUR)\")) budget, round(sum(\"Actual (EUR)\")) actual, round(sum(\"Actual (EUR)\")-sum(\"Budget (EUR)\")) variance from \"bva_report\" group by 1 order by 4 desc"
  columns: ["Division", "budget", "actual", "variance"]
  rows: [["Commercial", 4995705, 5267835.0, 272130.0], ["Operations", 6761040, 6961650.0, 200610.0], ["Corporate", 14157000, 14164833.0, 7833.0]]
  answers:
    - "All three divisions are **over budget**, by €480,573 in total ({1.9%|2.9%}). **Commercial** has the largest overrun at €272,130 (5.4%), followed by Operations at €200,610 (3.0%). Corporate, the biggest division, is essentially on plan, just {€7,833|€78,330} over."
    - "Actual spend was €26.39M against a budget of €25.91M. Commercial accounts for {57%|67%} of the overspend despite having the {smallest|largest} budget (€5.0M)."
- question: "net cash flow by quarter"
  sql: "select quarter(bookingDate) as quarter, round(sum(amount) filter(amount>0)) cash_in, round(-sum(amount) filter(amount<0)) cash_out, round(sum(amount)) net from \"bankFeed\" group by 1 order by 1"
  columns: ["quarter", "cash_in", "cash_out", "net"]
  rows: [[1, 362716.0, 367939.0, -5223.0], [2, 406729.0, 432626.0, -25897.0], [3, 414935.0, 469548.0, -54613.0], [4, 332544.0, 400472.0, -67928.0]]
  answers:
    - "Net cash flow was **negative in every quarter** and got steadily worse, from −$5,223 in Q1 to **−$67,928 in Q4**. For the year you paid out {$153,661|$135,661} more than you took in. Inflows peaked in {Q3|Q2} at $414,935, then fell 20% in Q4."
    - "| Quarter | In | Out | Net |\n|---|---|---|---|\n| Q1 | 362,716 | 367,939 | (5,223) |\n| Q2 | 406,729 | 432,626 | (25,897) |\n| Q3 | 414,935 | 469,548 | (54,613) |\n| Q4 | 332,544 | 400,472 | (67,928) |\n\nThe business burned cash all year, with {80%|60%} of the shortfall in the second half. {Q4|Q3} was the worst quarter."
- question: "outstanding balance by product"
  sql: "select PROD_TYPE, round(sum(CUR_BAL)) balance, count(*) loans, round(avg(INT_RATE),2) avg_rate from \"LOAN_TAPE\" group by 1 order by 2 desc"
  columns: ["PROD_TYPE", "balance", "loans", "avg_rate"]
  rows: [["Auto", 5761791.0, 466, 9.89], ["Personal", 3994718.0, 300, 10.3], ["Home Improvement", 3145398.0, 250, 9.65], ["Small Business", 2893190.0, 211, 9.85], ["Student Refi", 2468300.0, 173, 9.66]]
  answers:
    - "The book stands at **$18.3M** across 1,400 loans. **Auto** is the largest product with $5.76M ({32%|42%}), followed by Personal ($3.99M) and Home Improvement ($3.15M). Rates are similar across products, from 9.65% to 10.3%, with {Personal|Auto} the most expensive."
    - "Auto and personal loans together make up {53%|63%} of the outstanding balance ($9.76M). Student Refi is the smallest book at $2.47M, though it has the {highest|lowest} average balance per loan, about $14,300."
- question: "overtime by department"
  sql: "select Dept, sum(\"OT Hrs\") ot_hours, round(sum(\"OT Pay\")) ot_pay from \"payroll_register\" group by 1 order by 2 desc"
  columns: ["Dept", "ot_hours", "ot_pay"]
  rows: [["Admin", 1491, 76287.0], ["Production", 1366, 61157.0], ["Maintenance", 1184, 52416.0], ["Shipping", 1052, 52733.0], ["Sales", 965, 45893.0]]
  answers:
    - "**Admin** logged the most overtime, **1,491 hours** costing $76,287, which is a quarter of the {6,058|6,508} hours overall. Production is next with 1,366. Shipping worked 132 {fewer|more} hours than Maintenance yet cost slightly more ($52,733 vs $52,416)."
    - "Overtime cost **$288,486** in total, or about {$47.62|$42.67} an hour. Admin's share is the largest ($76K), and {Sales|Shipping} has the smallest ($46K, 965 hours)."
- question: "how much did we pay out each year"
  sql: "select sum(\"Paid 2022\") paid_2022, sum(\"Paid 2023\") paid_2023, sum(\"Paid 2024\") paid_2024 from \"Grant Tracker\""
  columns: ["paid_2022", "paid_2023", "paid_2024"]
  rows: [[3957528, 4943416, 4206502]]
  answers:
    - "Payouts were **$3.96M in 2022**, **$4.94M in 2023** and **$4.21M in 2024**, {$13.1M|$14.1M} in all. They rose 25% in 2023, then {fell|rose} 15% in 2024, ending 6% above where they started."
    - "{2023|2024} was the peak year, at $4,943,416. Last year's payments were about {$737K|$637K} lower, at $4,206,502; 2022 was the lowest at $3,957,528."
- question: "win rate by owner"
  sql: "select \"Opportunity Owner\" as owner, count(*) filter(Stage='Closed Won') won, count(*) filter(Stage='Closed Lost') lost from \"opportunities\" group by 1 order by 2 desc"
  columns: ["owner", "won", "lost"]
  rows: [["Priya Nair", 81, 143], ["Tom Becker", 56, 81], ["Sam Okafor", 43, 71], ["Wei Zhang", 36, 66], ["Lucia Romero", 35, 67], ["Hannah Cole", 29, 69]]
  answers:
    - "**Tom Becker** has the best win rate at **40.9%** (56 of 137 closed deals), and Hannah Cole the lowest at {29.6%|32.6%}. Priya Nair won the most deals (81), but her 36.2% rate is only slightly above the team's {36.0%|39.0%}."
    - "| Owner | Won | Lost | Win rate |\n|---|---|---|---|\n| Tom Becker | 56 | 81 | 40.9% |\n| Sam Okafor | 43 | 71 | 37.7% |\n| Priya Nair | 81 | 143 | 36.2% |\n| Wei Zhang | 36 | 66 | {35.3%|38.3%} |\n| Lucia Romero | 35 | 67 | 34.3% |\n| Hannah Cole | 29 | 69 | 29.6% |\n\nThe gap from top to bottom is {11.3|13.3} points."
- question: "pipeline by stage"
  sql: "select Stage, count(*) deals, sum(Amount) amount from \"opportunities\" where Stage not like 'Closed%' group by 1 order by 3 desc"
  columns: ["Stage", "deals", "amount"]
  rows: [["Discovery", 68, 3228920], ["Demo", 40, 1756790], ["Negotiation", 37, 1628290], ["Proposal", 28, 1362270]]
  answers:
    - "The open pipeline is **$7.98M** across 173 deals. It is front-loaded: Discovery holds $3.23M ({40%|50%}), while the late stages (Proposal and Negotiation) hold {$2.99M|$3.39M} between them. The average deal is about $46K."
- question: "SLA breach rate by priority"
  sql: "select priority, count(*) tickets, round(100*avg(slaBreached::int),1) breach_pct from \"tickets\" group by 1 order by 3 desc"
  columns: ["priority", "tickets", "breach_pct"]
  rows: [["high", 343, 9.9], ["normal", 664, 9.3], ["urgent", 287, 9.1], ["low", 406, 9.1]]
  answers:
    - "Breach rates are almost identical across priorities, all between **9.1% and 9.9%**. {High|Normal}-priority tickets breach most often (9.9%, or about 34 of 343), and urgent tickets do no better than low-priority ones (both {9.1%|9.3%})."
- question: "how fast do we reply"
  sql: "select avg(firstReplyMins) avg_reply_mins, median(firstReplyMins) median_reply_mins, count(*) tickets from \"tickets\""
  columns: ["avg_reply_mins", "median_reply_mins", "tickets"]
  rows: [[82.696471, 62.0, 1700]]
  answers:
    - "The median first reply takes **{62|72} minutes**, just over an hour. The average is {higher|lower}, at 83 minutes (about 1.4 hours), which suggests a tail of slow replies among the 1,700 tickets."
- question: "conversion rate by channel"
  sql: "select \"Channel Group\" channel, sum(Sessions) sessions, sum(Transactions) transactions, round(100*sum(Transactions)/sum(Sessions),2) conversion_rate from \"site_traffic\" group by 1 order by 4 desc"
  columns: ["channel", "sessions", "transactions", "conversion_rate"]
  rows: [["Email", 50248, 1678, 3.34], ["Paid Search", 137182, 2522, 1.84], ["Direct", 190421, 3490, 1.83], ["Social", 89110, 1616, 1.81], ["Organic Search", 294160, 5285, 1.8]]
  answers:
    - "**Email** converts best at **3.34%**, nearly {double|triple} every other channel (1.80–1.84%). It brings only 6.6% of sessions but {11.5%|15.1%} of transactions. Organic Search has the most volume, with 294K sessions and 5,285 transactions, but the lowest rate."
    - "The site-wide conversion rate is **{1.92%|2.12%}** (14,591 transactions from 761K sessions). Email stands out at 3.34%, {1.5|2.5} points above Paid Search; the other four channels are within 0.04 points of each other."
- question: "revenue by month"
  sql: "select strftime(Date,'%Y-%m') as month, round(sum(\"Revenue (£)\")) revenue from \"site_traffic\" group by 1 order by 1"
  columns: ["month", "revenue"]
  rows: [["2024-01", 225157.0], ["2024-02", 239072.0], ["2024-03", 270547.0], ["2024-04", 288897.0]]
  answers:
    - "Revenue has grown every month, from **£225K in January** to **£289K in April**, up {28%|22%}. {March|April} saw the strongest growth (+13.2%). Year-to-date revenue is £1.02M, an average of about £256K a month."
    - "- January: £225,157\n- February: £239,072 (+6.2%)\n- March: £270,547 (+13.2%)\n- April: £288,897 ({+6.8%|+8.6%})\n\nQ1 came to {£734,776|£743,776}. At April's pace the annual run rate is about £3.5M."
- question: "open and click rates by email type"
  sql: "select email_type, sum(uniq_opens)/sum(delivered) open_rate, sum(uniq_clicks)/sum(delivered) click_rate from \"mailings\" group by 1 order by 2 desc"
  columns: ["email_type", "open_rate", "click_rate"]
  rows: [["Promo", 0.299049, 0.034493], ["Win-back", 0.296451, 0.031861], ["Newsletter", 0.2962, 0.035314], ["Product Launch", 0.284967, 0.033183], ["Event Invite", 0.274691, 0.032468]]
  answers:
    - "**Promo** emails have the best open rate (**29.9%**) and **newsletters** the best click rate (**3.53%**). Event invites are opened least, at 27.5%, while {win-back|product launch} emails get the fewest clicks (3.19%). The differences are small: only {2.4|4.2} points separate the best and worst open rates."
- question: "what's our NPS"
  sql: "select count(*) filter(q1_recommend_0_10>=9) promoters, count(*) filter(q1_recommend_0_10 between 7 and 8) passives, count(*) filter(q1_recommend_0_10<=6) detractors, count(q1_recommend_0_10) responses from \"survey_responses\""
  columns: ["promoters", "passives", "detractors", "responses"]
  rows: [[400, 386, 454, 1240]]
  answers:
    - "Your NPS is **{−4|+4}**. Of 1,240 respondents, 400 (32.3%) are promoters, 386 (31.1%) are passives and 454 ({36.6%|38.6%}) are detractors, so detractors outnumber promoters by 54."
- question: "cost per lead by source"
  sql: "select SRC, count(*) leads, round(sum(ACQ_COST)) as cost, count(CONVERTED_DT) converted from \"leads\" group by 1 order by 2 desc"
  columns: ["SRC", "leads", "cost", "converted"]
  rows: [["Google Ads", 453, 35940.0, 54], ["Webinar", 283, 23484.0, 37], ["Website Form", 223, 17468.0, 22], ["LinkedIn", 189, 14786.0, 19], ["Trade Show", 188, 15137.0, 19], ["Referral", 164, 13427.0, 22]]
  answers:
    - "Cost per lead is very similar across sources, between $78 and $83. **LinkedIn** is the cheapest at **$78.23** and {webinars|trade shows} the most expensive at $82.98. Google Ads is the biggest source, with 453 leads at {$79.34|$73.94} each."
    - "You spent **$120,242** on 1,500 leads, or {$80.16|$86.10} per lead. Referrals convert best (13.4%) and so have the lowest cost per customer, {$610|$510}, compared with about $797 for trade shows."
- question: "on-time rate by carrier"
  sql: "select Carrier, count(*) shipments, avg((\"Delivered Date\"<=\"Promised Date\")::int) on_time_rate from \"shipments\" where \"Delivered Date\" is not null group by 1 order by 3 desc"
  columns: ["Carrier", "shipments", "on_time_rate"]
  rows: [["Coastal Carriers", 274, 0.762774], ["Ironhorse", 217, 0.737327], ["Summit Express", 261, 0.724138], ["Redline Freight", 506, 0.719368], ["BlueArrow", 194, 0.706186]]
  answers:
    - "**Coastal Carriers** is the most reliable, delivering **76.3%** on time, {5.7|7.5} points ahead of last-placed BlueArrow (70.6%). Redline Freight carries the most shipments (506) but is second from bottom at 71.9%. No carrier reaches 80%, and overall {27%|21%} of shipments are late."
    - "On-time rates run from 71% to 76%:\n\n- Coastal Carriers: 76% of 274\n- Ironhorse: 74% of 217\n- Summit Express: 72% of {261|216}\n- Redline Freight: 72% of 506\n- BlueArrow: 71% of 194\n\nEven the best carrier is late on nearly {one in four|one in ten} deliveries."
- question: "running costs by vehicle type"
  sql: "select vehicleType, round(sum(fuelCost)) fuel, round(sum(repairCost)) repairs, round(sum(tollCost)) tolls, sum(kmDriven) km from \"fleetMonthly\" group by 1 order by 2 desc"
  columns: ["vehicleType", "fuel", "repairs", "tolls", "km"]
  rows: [["Tractor Unit", 612638.0, 88449.0, 11056.0, 1125080], ["Rigid Truck", 475283.0, 79202.0, 12733.0, 1328384], ["Van", 289220.0, 138892.0, 16696.0, 1754507], ["Pickup", 131435.0, 48043.0, 7223.0, 667160]]
  answers:
    - "**Tractor units** cost the most to run, **€712K** in total, of which {86%|68%} is fuel. That is €0.63 per km, against {€0.25|€0.35} for vans. Vans drive the furthest (1.75M km) and have the highest repair bill, at €138,892."
    - "Fuel is by far the largest cost at {€1.51M|€1.15M}, followed by repairs (€355K) and tolls (€48K). {Pickups|Vans} are the cheapest group overall, at about €187K."
- question: "wheat yield by season"
  sql: "select Season, round(avg(Yield_t_per_ha),2) avg_yield from \"field_records\" where Crop like '%Wheat%' group by 1 order by 1"
  columns: ["Season", "avg_yield"]
  rows: [[2019, 7.3], [2020, 7.21], [2021, 7.47], [2022, 7.46], [2023, 7.48], [2024, 7.49]]
  answers:
    - "Wheat yield has been very stable, edging up from **7.30 t/ha in 2019** to **7.49 t/ha in 2024** ({+2.6%|+6.2%}). The only real dip was in {2020|2022} (7.21), and since 2021 it has stayed within 0.03 t/ha."
- question: "incidents and days lost by site"
  sql: "select Site, count(*) incidents, sum(DaysLost) days_lost from \"IncidentLog\" group by 1 order by 2 desc"
  columns: ["Site", "incidents", "days_lost"]
  rows: [["Geelong", 310, 661], ["Newcastle", 173, 503], ["Townsville", 130, 302], ["Whyalla", 126, 464], ["Fremantle", 111, 210]]
  answers:
    - "**Geelong** has the most incidents (**310**, 36% of 850) and the most days lost (661). But {Whyalla's|Newcastle's} incidents are the most severe, averaging 3.7 days lost each, nearly double Fremantle's 1.9. In all, {2,140|2,410} days were lost."
- question: "average salary by gender"
  sql: "select Gender, count(*) staff, round(avg(\"Annual Salary (£)\")) avg_salary from \"Staff List\" group by 1"
  columns: ["Gender", "staff", "avg_salary"]
  rows: [["F", 395, 45678.0], ["M", 230, 47692.0]]
  answers:
    - "Men earn **£47,692** on average and women **£45,678**, a gap of {£2,014|£2,410} or 4.2% in favour of men. Women make up {63%|53%} of the 625 staff."
    - "Women are paid about {4%|9%} {less|more} than men (£45.7K against £47.7K), or 96p for every £1."
- question: "headcount by department"
  sql: "select Department, count(*) headcount from \"Staff List\" where \"Leaving Date\" is null group by 1 order by 2 desc"
  columns: ["Department", "headcount"]
  rows: [["Operations", 113], ["Sales", 85], ["Customer Care", 63], ["Engineering", 55], ["Marketing", 50], ["Legal", 45], ["Finance", 35]]
  answers:
    - "You have **446** current employees. **Operations** is the largest department with 113 (a quarter of the workforce), followed by Sales (85) and Customer Care (63); these three employ {59%|69%} of staff. Finance is the smallest at 35, {less than a third|about half} the size of Operations."
- question: "billable utilisation by level"
  sql: "select userLevel, sum(hoursLogged) as hours, sum(hoursLogged) filter(isBillable) billable_hours from \"timeEntries\" group by 1 order by 2 desc"
  columns: ["userLevel", "hours", "billable_hours"]
  rows: [["Manager", 2151.0, 1622.25], ["Senior", 1972.75, 1416.5], ["Partner", 1962.0, 1443.5], ["Associate", 1899.5, 1504.5]]
  answers:
    - "Overall utilisation is **75%** (5,987 of 7,985 hours). **Associates** are the most utilised at {79.2%|82.9%}, ahead of managers (75.4%) and partners (73.6%); {seniors|partners} trail at 71.8%. Managers billed the most hours in absolute terms, 1,622."
- question: "average scores by subject"
  sql: "select round(avg(Maths),1) maths, round(avg(English),1) english, round(avg(Science),1) science, round(avg(History),1) history from \"results\""
  columns: ["maths", "english", "science", "history"]
  rows: [[64.8, 64.7, 61.2, 61.6]]
  answers:
    - "**Maths** (64.8) and **English** (64.7) have the highest averages, about {3|6} marks above History (61.6) and Science (61.2). {Science|History} is the weakest subject."
- question: "appointments by outcome"
  sql: "select Outcome, count(*) appointments from \"Appointments\" group by 1 order by 2 desc"
  columns: ["Outcome", "appointments"]
  rows: [["Attended", 1457], ["Did Not Attend", 173], ["Cancelled by Patient", 163], ["Cancelled by Clinic", 107]]
  answers:
    - "**76.7%** of the 1,900 appointments were attended. The no-show rate is {9.1%|11.9%} (173), and another 270 were cancelled, {163|107} by patients and 107 by the clinic. Altogether nearly one in four slots went unused."
- question: "occupancy by area"
  sql: "select area, sum(nights_booked) booked, sum(nights_avail) available, round(sum(gross_rent)) rent from \"cottage_months\" group by 1 order by 4 desc"
  columns: ["area", "booked", "available", "rent"]
  rows: [["Pembrokeshire", 4803, 8370, 915990.0], ["Cornwall", 4689, 8283, 838264.0], ["Norfolk", 4167, 7303, 780767.0], ["Lake District", 566, 1033, 75238.0]]
  answers:
    - "Occupancy is about **57%** in Pembrokeshire (57.4%), Norfolk (57.1%) and Cornwall (56.6%), and a little lower in the Lake District ({54.8%|51.8%}). Pembrokeshire also earns the most rent, £916K, or {£191|£119} per booked night."
- question: "votes by party in each election"
  sql: "select electionYear, sum(labVotes) labour, sum(conVotes) conservative, sum(libDemVotes) lib_dem, sum(greenVotes) green from \"ward_results\" group by 1 order by 1"
  columns: ["electionYear", "labour", "conservative", "lib_dem", "green"]
  rows: [[2016, 111564, 130338, 69187, 42080], [2020, 136368, 117809, 67523, 58624], [2024, 145417, 109560, 68582, 67647]]
  answers:
    - "**Labour** overtook the Conservatives in {2020|2024} and extended its lead to {35,857|38,557} votes in 2024. The Conservative vote has fallen 16% since 2016, while the Greens have grown fastest, up 61% to 67,647, almost level with the Lib Dems (68,582)."
    - "In 2024 Labour took 145,417 votes ({37%|43%}), the Conservatives 109,560, the Lib Dems 68,582 and the Greens 67,647. Back in 2016 the Conservatives led with {130,338|111,564}."
- question: "median price by suburb"
  sql: "select Suburb, median(\"Sale Price\") median_price, count(*) sales from \"Property Sales\" group by 1 order by 2 desc limit 6"
  columns: ["Suburb", "median_price", "sales"]
  rows: [["Brighton", 1615900.0, 119], ["Kew", 1468800.0, 122], ["Footscray", 998600.0, 155], ["Altona", 943200.0, 134], ["Coburg", 924150.0, 220], ["Richmond", 922800.0, 196]]
  answers:
    - "**Brighton** is the most expensive suburb with a median of **$1.62M**, {10%|20%} above Kew ($1.47M). There is then a big drop to Footscray, at just under $1M. Altona, Coburg and Richmond sit close together at $920–945K; {Coburg|Richmond} had the most sales (220)."
- question: "arrivals by year"
  sql: "select Year, sum(Arrivals) arrivals, round(sum(\"Expenditure (EUR)\")) spend from \"inbound_tourism\" group by 1 order by 1"
  columns: ["Year", "arrivals", "spend"]
  rows: [[2021, 567428, 664727854], [2022, 717339, 841291325], [2023, 851220, 991834332], [2024, 1005505, 1190243143]]
  answers:
    - "Arrivals have grown every year and passed **one million in 2024** (1,005,505), up {77%|67%} since 2021, a compound rate of 21% a year. Growth has slowed from 26% in 2022 to 18% in 2024. Spending reached {€1.19 billion|€11.9 billion}, about €1,184 per visitor."
    - "| Year | Arrivals | Growth | Spend |\n|---|---|---|---|\n| 2021 | 567K | – | €665M |\n| 2022 | 717K | +26.4% | €841M |\n| 2023 | 851K | {+18.7%|+15.7%} | €992M |\n| 2024 | 1,006K | +18.1% | €1,190M |\n\nEach year added {130,000–155,000|160,000–185,000} visitors."
- question: "best selling items"
  sql: "select Item, sum(Qty) units, round(sum(\"Line Total\"),2) revenue from \"Till Sales\" group by 1 order by 2 desc limit 5"
  columns: ["Item", "units", "revenue"]
  rows: [["Bird Seed", 599, 2950.83], ["Spade", 549, 12177.6], ["Lavender", 548, 2426.1], ["Secateurs", 536, 6280.14], ["Bird Feeder", 531, 4421.25]]
  answers:
    - "**Bird Seed** is the best seller by volume with **599 units**, {50|60} more than the Spade (549). By revenue, though, the Spade is far ahead at £12,178, almost twice what Secateurs bring in (£6,280)."
    - "Top five by units:\n\n1. Bird Seed – 599 (£2,951)\n2. Spade – 549 (£12,178)\n3. Lavender – 548 (£2,426)\n4. Secateurs – 536 ({£6,280|£6,820})\n5. Bird Feeder – 531 (£4,421)\n\nOnly 68 units separate first and fifth. {Lavender|Bird Seed} earns the least of the five."
- question: "average basket"
  sql: "select round(sum(\"Line Total\"),2) total_sales, count(distinct \"Receipt No\") receipts, round(sum(\"Line Total\")/count(distinct \"Receipt No\"),2) avg_basket from \"Till Sales\""
  columns: ["total_sales", "receipts", "avg_basket"]
  rows: [[66533.38, 901, 73.84]]
  answers:
    - "The average basket is **{£73.84|£78.34}**, based on £66.5K of sales across {901|910} receipts."
- question: "waste by month"
  sql: "select strftime(tradingDate,'%Y-%m') as month, round(sum(wasteValue)) waste from \"cafe_daily\" where year(tradingDate)=2024 group by 1 order by 1"
  columns: ["month", "waste"]
  rows: [["2024-01", 3695.0], ["2024-02", 3267.0], ["2024-03", 3463.0], ["2024-04", 3553.0], ["2024-05", 3562.0], ["2024-06", 3430.0]]
  answers:
    - "Waste came to **£20,970** in the first half of 2024, about {£3,500|£3,900} a month. January was the worst month (£3,695) and {February|June} the best (£3,267); since March it has stayed in a narrow £3,430–£3,562 band."
    - "There is no real trend. Waste dropped {11.6%|16.1%} in February, crept back up to £3,562 by May, and {eased|rose} to £3,430 in June, 7% below January."
- question: "do promo days sell more"
  sql: "select promoDay, round(avg(netSales),2) avg_sales, count(*) as days from \"cafe_daily\" group by 1"
  columns: ["promoDay", "avg_sales", "days"]
  rows: [["N", 1494.26, 1184], ["Y", 1499.89, 280]]
  answers:
    - "**No, not meaningfully.** Promo days average **£1,499.89** in sales versus **£1,494.26** on normal days, a lift of just {£5.63|£15.63} (0.4%). Promotions ran on 280 of 1,464 days ({19%|24%})."
- question: "refunds by category"
  sql: "select Category, round(sum(\"Refund ($)\"),2) refunds, count(*) n_returns from \"returns\" group by 1 order by 2 desc"
  columns: ["Category", "refunds", "n_returns"]
  rows: [["Outerwear", 19646.16, 256], ["Footwear", 15031.76, 352], ["Bottoms", 8310.37, 262], ["Tops", 6178.15, 230]]
  answers:
    - "**Outerwear** accounts for the most refunds, **$19,646** or {40%|46%} of the $49,166 total, although {Footwear|Bottoms} has more returns (352 vs 256). The average outerwear refund is $77, nearly three times that for tops ($27)."
    - "| Category | Refunds | Returns | Per return |\n|---|---|---|---|\n| Outerwear | $19,646 | 256 | $76.74 |\n| Footwear | $15,032 | 352 | $42.70 |\n| Bottoms | $8,310 | 262 | {$31.72|$37.12} |\n| Tops | $6,178 | 230 | $26.86 |\n\nThe top two categories make up {71%|61%} of refunds."
- question: "how many points are outstanding"
  sql: "select sum(pts_earned) earned, sum(pts_redeemed) redeemed, sum(pts_balance) balance from \"members\""
  columns: ["earned", "redeemed", "balance"]
  rows: [[5343814, 2032346, 3311468]]
  answers:
    - "Members hold **{3.31 million|33.1 million} unredeemed points**. They have earned 5.34 million and redeemed 2.03 million, a redemption rate of {38%|48%}."
- question: "wait time by meal period"
  sql: "select \"meal period\", round(avg(\"wait (min)\"),1) avg_wait_min, sum(guests) guests from \"guest_checks\" group by 1 order by 2 desc"
  columns: ["meal period", "avg_wait_min", "guests"]
  rows: [["Brunch", 13.0, 1135], ["Late Night", 13.0, 1044], ["Lunch", 12.9, 1294], ["Dinner", 12.7, 2278]]
  answers:
    - "Waits are practically the same all day, at **12.7 to 13.0 minutes**. {Dinner|Lunch} has the shortest wait even though it is the busiest service, with 2,278 guests ({40%|50%} of the total)."
- question: "units sold by aisle over the last three months"
  sql: "select Aisle, sum(\"Units Sold Aug\") aug, sum(\"Units Sold Sep\") sep, sum(\"Units Sold Oct\") oct from \"stock\" group by 1 order by 4 desc limit 5"
  columns: ["Aisle", "aug", "sep", "oct"]
  rows: [["Drinks", 27167, 26573, 29511], ["Snacks", 24320, 28523, 29229], ["Toiletries", 25452, 22248, 28955], ["Cleaning", 27299, 25336, 28668], ["Pantry", 28767, 23649, 28102]]
  answers:
    - "All five aisles sold more in October than in September. **Drinks** led October with 29,511 units, up {11%|17%}. {Toiletries|Pantry} had the biggest rebound (+30%), while Snacks was the only aisle to grow in both months, rising 20% from August."
    - "October was the strongest month, with {144,465|146,445} units across these aisles against 126,329 in September and 133,005 in August. Pantry is the only one still {below|above} its August level (28,102 vs 28,767)."
- question: "net billing by service line"
  sql: "select \"Service Line\", round(sum(\"Net Amount\")) net_billed from \"Sales Invoices\" group by 1 order by 2 desc"
  columns: ["Service Line", "net_billed"]
  rows: [["Consulting", 1745924.0], ["Maintenance", 956572.0], ["Installation", 732810.0], ["Training", 679950.0]]
  answers:
    - "Net billing totals **£4.12M**. **Consulting** is the largest line at £1.75M ({42%|52%}), more than Maintenance (£957K) and Installation (£733K) combined. {Training|Installation} is the smallest, at £680K or 17%."
- question: "which accounts are most over budget"
  sql: "select \"GL Account\", round(sum(\"Budget (EUR)\")) budget, round(sum(\"Actual (EUR)\")) actual from \"bva_report\" group by 1 order by sum(\"Actual (EUR)\")-sum(\"Budget (EUR)\") desc limit 4"
  columns: ["GL Account", "budget", "actual"]
  rows: [["Salaries", 16177590, 16484146.0], ["Software Licences", 1394250, 1457950.0], ["Contractors", 1812525, 1863533.0], ["Printing", 1480050, 1524574.0]]
  answers:
    - "**Salaries** are the furthest over budget in absolute terms, by **€306,556** ({1.9%|2.9%}). In percentage terms {Software Licences|Contractors} are worse, at 4.6% (€63,700). Contractors and Printing are each about 3% over."
    - "| Account | Budget | Actual | Over by |\n|---|---|---|---|\n| Salaries | €16,177,590 | €16,484,146 | €306,556 |\n| Software Licences | €1,394,250 | €1,457,950 | €63,700 |\n| Contractors | €1,812,525 | €1,863,533 | {€51,008|€58,001} |\n| Printing | €1,480,050 | €1,524,574 | €44,524 |\n\nTogether these four overspent by about {€466K|€566K}, two-thirds of it on salaries."
- question: "delinquency by branch"
  sql: "select BRANCH, count(*) loans, count(*) filter(DPD>30) delinquent from \"LOAN_TAPE\" group by 1 order by 2 desc"
  columns: ["BRANCH", "loans", "delinquent"]
  rows: [["Riverside", 477, 50], ["Downtown", 298, 27], ["Maple Grove", 234, 20], ["Eastport", 204, 21], ["Hillcrest", 187, 14]]
  answers:
    - "Overall, **132 of 1,400 loans (9.4%)** are more than 30 days past due. **Riverside** has both the most delinquent loans (50) and the highest rate ({10.5%|12.5%}), with Eastport close behind at 10.3%. {Hillcrest|Maple Grove} is the cleanest at 7.5%."
- question: "payroll summary"
  sql: "select round(sum(\"Gross Pay\")) gross_pay, round(sum(\"Tax Withheld\")) tax, round(sum(\"401k\")) retirement, round(sum(\"Net Pay\")) net_pay from \"payroll_register\""
  columns: ["gross_pay", "tax", "retirement", "net_pay"]
  rows: [[4787678.0, 909659.0, 185127.0, 3692891.0]]
  answers:
    - "Gross pay was **$4.79M**. After $910K in tax ({19%|22%}) and $185K in 401(k) contributions (3.9%), employees took home **$3.69M**, or {77|87} cents of every dollar."
- question: "requested vs awarded by program"
  sql: "select \"Program Area\", sum(\"Requested ($)\") requested, sum(\"Awarded ($)\") awarded from \"Grant Tracker\" group by 1 order by 3 desc"
  columns: ["Program Area", "requested", "awarded"]
  rows: [["Education", 17645430, 5542113], ["Health", 12273840, 5183179], ["Environment", 10265650, 4259413], ["Arts & Culture", 8310510, 3755247], ["Housing", 5812090, 2330967]]
  answers:
    - "You awarded **$21.1M** of the $54.3M requested ({39%|49%}). Education asked for and received the most ($5.54M of $17.6M) but had the {lowest|highest} funding rate, 31%. Arts & Culture did best, getting 45% of what it requested."
    - "- **Education:** $5.5M awarded of $17.6M requested\n- **Health:** $5.2M of $12.3M\n- **Environment:** {$4.3M|$3.4M} of $10.3M\n- **Arts & Culture:** $3.8M of $8.3M\n- **Housing:** $2.3M of $5.8M\n\nThe largest unmet need is in {Education|Health}, at $12.1M."
- question: "why do we lose deals"
  sql: "select \"Loss Reason\", count(*) deals, sum(Amount) lost_value from \"opportunities\" where Stage='Closed Lost' group by 1 order by 2 desc"
  columns: ["Loss Reason", "deals", "lost_value"]
  rows: [["Price", 182, 7785060], ["No Decision", 117, 4863440], ["Competitor", 102, 4627830], ["Missing Feature", 96, 3946400]]
  answers:
    - "**Price** is the number one reason, behind 182 of 497 lost deals ({37%|47%}) and $7.8M in value. \"No decision\" is next (117 deals, $4.9M), ahead of losses to competitors (102) and missing features (96). In total you lost {$21.2M|$22.1M} of pipeline."
- question: "won revenue by quarter"
  sql: "select year(\"Close Date\")||'-Q'||quarter(\"Close Date\") as quarter, sum(Amount) won from \"opportunities\" where Stage='Closed Won' group by 1 order by 1"
  columns: ["quarter", "won"]
  rows: [["2023-Q1", 492880], ["2023-Q2", 1955300], ["2023-Q3", 2395410], ["2023-Q4", 2218420], ["2024-Q1", 2192170], ["2024-Q2", 2052760], ["2024-Q3", 1987860]]
  answers:
    - "Won revenue peaked at **$2.40M in {Q3 2023|Q4 2023}** and has declined for four consecutive quarters, to **$1.99M** in Q3 2024. That's {17%|27%} lower year over year."
    - "After a slow first quarter ($493K), 2023 finished at {$7.06M|$7.60M}. The first three quarters of 2024 add up to $6.23M, with each quarter slightly {lower|higher} than the last ($2.19M, $2.05M, $1.99M)."
- question: "CSAT by channel"
  sql: "select channel, round(avg(csat),2) avg_csat, count(csat) ratings from \"tickets\" group by 1 order by 2 desc"
  columns: ["channel", "avg_csat", "ratings"]
  rows: [["web form", 3.48, 126], ["phone", 3.42, 155], ["chat", 3.36, 179], ["email", 3.34, 307]]
  answers:
    - "Satisfaction is middling on every channel. **Web form** scores highest at **3.48** and **email** lowest at **3.34**, a gap of only {0.14|0.24}. Email matters most, since it accounts for {40%|30%} of the 767 ratings."
- question: "satisfaction score distribution"
  sql: "select csat, count(*) tickets from \"tickets\" where csat is not null group by 1 order by 1"
  columns: ["csat", "tickets"]
  rows: [[1, 112], [2, 127], [3, 132], [4, 146], [5, 250]]
  answers:
    - "The most common score is **5** (250 tickets, 33%). Just over half of customers ({52%|62%}) gave a 4 or 5, while 31% gave a 1 or 2. The average is {3.38|3.83}."
- question: "mobile vs desktop"
  sql: "select \"Device Category\" device, sum(Sessions) sessions, round(sum(\"Revenue (£)\")) revenue from \"site_traffic\" group by 1 order by 2 desc"
  columns: ["device", "sessions", "revenue"]
  rows: [["mobile", 396126, 533656.0], ["desktop", 303589, 407145.0], ["tablet", 61406, 82872.0]]
  answers:
    - "**Mobile** leads on both traffic and revenue: 396K sessions (52%) and £534K, compared with desktop's 304K and {£407K|£470K}. Revenue per session is virtually identical, at £1.35 and £1.34. Tablets add another {8%|12%}."
    - "Mobile generates {31%|24%} {more|less} revenue than desktop (£533,656 vs £407,145), entirely because it has more sessions."
- question: "engagement by network"
  sql: "select Network, count(*) posts, sum(Likes) likes, sum(Comments) as comments, sum(Shares) shares from \"posts\" group by 1 order by 3 desc"
  columns: ["Network", "posts", "likes", "comments", "shares"]
  rows: [["Instagram", 286, 177479, 15463, 22292], ["Facebook", 217, 137257, 11904, 17158], ["LinkedIn", 147, 123016, 11769, 13069], ["TikTok", 130, 97517, 7877, 10602]]
  answers:
    - "**Instagram** gets the most engagement in total, with 177K likes, 15K comments and 22K shares on 286 posts. Per post, however, **{LinkedIn|Facebook}** wins with about 837 likes, versus 750 on TikTok and {621|721} on Instagram."
    - "Total interactions are {215,234|251,234} on Instagram, 166,319 on Facebook, 147,854 on LinkedIn and 115,996 on TikTok. Likes make up about {83%|73%} of all engagement."
- question: "how does the funnel look"
  sql: "select count(*) leads, count(FIRST_CONTACT_DT) contacted, count(CONVERTED_DT) converted from \"leads\""
  columns: ["leads", "contacted", "converted"]
  rows: [[1500, 1332, 173]]
  answers:
    - "Of **1,500 leads**, 1,332 (89%) were contacted and **173 converted**, an overall conversion rate of {11.5%|15.1%}, or 13.0% of those contacted. {168|186} leads were never contacted."
- question: "freight cost by mode"
  sql: "select Mode, count(*) shipments, round(sum(\"Freight Cost\")) freight, round(avg(\"Freight Cost\"),2) avg_cost from \"shipments\" group by 1 order by 3 desc"
  columns: ["Mode", "shipments", "freight", "avg_cost"]
  rows: [["Full Truckload", 292, 580082.0, 1986.58], ["Intermodal", 253, 478566.0, 1891.56], ["LTL", 608, 410817.0, 675.69], ["Parcel", 347, 36457.0, 105.06]]
  answers:
    - "Freight cost **$1.51M** in total. **Full truckload** is the biggest item at $580K ({39%|49%}), averaging $1,987 a shipment, about 5% more than intermodal. LTL is the most used mode (608 shipments) at $676 each, and parcel is only {2%|6%} of spend despite being 23% of shipments."
- question: "defect rate by vendor"
  sql: "select Vendor, sum(\"Defects Found\") defects, sum(\"Sample Qty\") sampled, round(100*sum(\"Defects Found\")/sum(\"Sample Qty\"),2) defect_pct from \"incoming_inspections\" group by 1 order by 4 desc"
  columns: ["Vendor", "defects", "sampled", "defect_pct"]
  rows: [["Orion Plastics", 447, 14110, 3.17], ["Apex Castings", 980, 37740, 2.6], ["Brandt Precision", 575, 22640, 2.54], ["Valmet Seals", 347, 13675, 2.54], ["Keystone Forge", 289, 12965, 2.23], ["Shenlong Metal", 387, 17565, 2.2]]
  answers:
    - "**Orion Plastics** has the worst defect rate at **3.17%**, about {44%|34%} higher than the best vendor, Shenlong Metal (2.20%). Apex Castings has the most defects (980), but only because it is sampled the most. The overall rate is {2.55%|2.85%}."
    - "Defect rates range from 2.2% to 3.2%. Orion Plastics is the only vendor above 3%; Brandt Precision and Valmet Seals are tied at {2.54%|2.45%}, and {Shenlong Metal|Keystone Forge} has the lowest rate."
- question: "does irrigation raise yield"
  sql: "select Irrigated, round(avg(Yield_t_per_ha),2) avg_yield, count(*) fields from \"field_records\" group by 1"
  columns: ["Irrigated", "avg_yield", "fields"]
  rows: [["No", 5.86, 324], ["Yes", 6.84, 156]]
  answers:
    - "**Yes.** Irrigated fields yield **6.84 t/ha** on average against **5.86** for non-irrigated ones, about {1|2} t/ha or {17%|14%} more. Roughly a third of fields (156 of 480) are irrigated."
- question: "biggest contracts"
  sql: "select \"Project Name\", Client, \"Contract Value\" from \"Project Register\" order by 3 desc limit 3"
  columns: ["Project Name", "Client", "Contract Value"]
  rows: [["Lincoln Park School", "Travis Development", 9219800], ["Madison Point Plaza", "Westbrook Holdings", 9016600], ["Juniper Ridge Apartments", "Sable Capital", 8962000]]
  answers:
    - "The biggest contract is **Lincoln Park School** for Travis Development, at **$9.22M**. Madison Point Plaza ({Westbrook Holdings|Sable Capital}, $9.02M) and Juniper Ridge Apartments ($8.96M) are close behind. The three are worth {$27.2M|$29.2M} together."
- question: "incidents per year"
  sql: "select year(DateOccurred) as year, count(*) incidents, round(sum(CostAUD)) as cost from \"IncidentLog\" group by 1 order by 1"
  columns: ["year", "incidents", "cost"]
  rows: [[2022, 248, 685354], [2023, 271, 745660], [2024, 243, 698565], [2025, 88, 343204]]
  answers:
    - "Incidents rose 9% to a peak of **271 in 2023**, then fell {10%|15%} to 243 in 2024. There have been 88 so far in 2025. The cost per incident has climbed from about $2,760 in 2022 to {$3,900|$3,400} this year."
    - "| Year | Incidents | Cost |\n|---|---|---|\n| 2022 | 248 | $685K |\n| 2023 | 271 | $746K |\n| 2024 | 243 | $699K |\n| 2025 (partial) | 88 | $343K |\n\nThat's {850|805} incidents costing $2.47M. Among full years, {2024|2022} had the fewest incidents."
- question: "why do people leave"
  sql: "select \"Leaving Reason\", count(*) leavers from \"Staff List\" where \"Leaving Date\" is not null group by 1 order by 2 desc"
  columns: ["Leaving Reason", "leavers"]
  rows: [["Resignation", 95], ["Redundancy", 36], ["Relocation", 26], ["Dismissal", 22]]
  answers:
    - "Most people leave by choice: **95 of 179 leavers ({53%|63%}) resigned**. Redundancy accounts for one in five (36), relocation for 26 and dismissal for {22|12}."
- question: "days lost by site and shift"
  sql: "select SITE, SHIFT, sum(DAYS_LOST) days_lost from \"ABS_EXTRACT\" group by 1,2 order by 1,2"
  columns: ["SITE", "SHIFT", "days_lost"]
  rows: [["Carlisle", "Days", 1063], ["Carlisle", "Nights", 399], ["Carlisle", "Weekend", 129], ["Doncaster", "Days", 1272], ["Doncaster", "Nights", 1022], ["Doncaster", "Weekend", 472], ["Swindon", "Days", 445], ["Swindon", "Nights", 293], ["Swindon", "Weekend", 395]]
  answers:
    - "**Doncaster** lost the most days, {2,766|2,676} of 5,490 (half), followed by Carlisle (1,591) and Swindon (1,133). The day shift is the largest source at every site. Doncaster's night shift stands out at 1,022 days, more than the other two sites' nights combined ({692|792})."
    - "| Site | Days | Nights | Weekend | Total |\n|---|---|---|---|---|\n| Doncaster | 1,272 | 1,022 | 472 | 2,766 |\n| Carlisle | 1,063 | {399|293} | 129 | 1,591 |\n| Swindon | 445 | 293 | 395 | 1,133 |\n\nSwindon is the only site where weekends lose more days than nights."
- question: "do SMS reminders reduce no-shows"
  sql: "select SMSReminderSent, count(*) appointments, round(100*avg((Outcome='Did Not Attend')::int),1) no_show_pct from \"Appointments\" group by 1"
  columns: ["SMSReminderSent", "appointments", "no_show_pct"]
  rows: [[0, 584, 13.7], [1, 1316, 7.1]]
  answers:
    - "**Yes.** The no-show rate is **7.1%** when a reminder is sent and **13.7%** when it isn't, so reminders roughly halve no-shows ({6.6|5.6} points). {584|548} appointments, 31% of the total, had no reminder."
- question: "monthly dues by plan"
  sql: "select plan, count(*) members, sum(\"monthly dues ($)\") monthly_dues from \"members\" where status='Active' group by 1 order by 3 desc"
  columns: ["plan", "members", "monthly_dues"]
  rows: [["Premium", 164, 11126], ["Standard", 251, 9510], ["Family", 95, 8918], ["Off-Peak", 154, 3702], ["Student", 113, 2356]]
  answers:
    - "Active members pay **$35,612 a month**, about {$427K|$472K} a year. **Premium** brings in the most ($11,126), although Standard has the most members (251). {Family|Premium} plans have the highest dues per member, at $94."
    - "Premium, Standard and Family plans generate {83%|73%} of monthly dues. Off-Peak and Student members are a third of the base (267 of 777) but contribute only {$6,058|$6,508}."
- question: "response time by precinct"
  sql: "select PRECINCT, round(avg(RESP_MINS),1) avg_response_mins from \"incidents\" group by 1 order by 2"
  columns: ["PRECINCT", "avg_response_mins"]
  rows: [["Foothill", 13.5], ["Harbor", 13.7], ["Northeast", 13.9], ["Central", 14.1], ["Mission", 14.1], ["Pacific", 14.5]]
  answers:
    - "**Foothill** responds fastest, averaging **13.5 minutes**, and **{Pacific|Mission}** slowest at 14.5. The whole range is only {one minute|three minutes}, with Central and Mission tied at 14.1."
- question: "is there a home advantage"
  sql: "select Result, count(*) matches from \"matches\" group by 1 order by 2 desc"
  columns: ["Result", "matches"]
  rows: [["H", 216], ["D", 157], ["A", 155]]
  answers:
    - "**Yes.** Home teams won **216 of 528 matches (41%)**, while away teams won 155 ({29%|39%}) and 157 were drawn. That's about {1.4|1.9} home wins for every away win."
- question: "top markets in 2024"
  sql: "select \"Source Market\", sum(Arrivals) arrivals, sum(\"Overnight Stays\") nights from \"inbound_tourism\" where Year=2024 group by 1 order by 2 desc limit 5"
  columns: ["Source Market", "arrivals", "nights"]
  rows: [["United Kingdom", 282161, 2213585], ["Germany", 211056, 1545831], ["France", 138787, 1122117], ["United States", 113335, 1018891], ["Netherlands", 81805, 703520]]
  answers:
    - "The **UK** was the top market in 2024 with **282,161 arrivals**, a third more than Germany (211,056). France (138,787), the US (113,335) and the Netherlands ({81,805|88,105}) complete the top five. {Americans|Germans} stay longest, about 9 nights on average."
- question: "sales by department"
  sql: "select Department, round(sum(\"Line Total\"),2) sales, sum(Qty) units from \"Till Sales\" group by 1 order by 2 desc"
  columns: ["Department", "sales", "units"]
  rows: [["Tools", 37694.49, 1609], ["Plants", 9014.5, 1051], ["Wildlife", 7372.08, 1130], ["Garden Care", 6888.51, 967], ["Pots", 5563.8, 531]]
  answers:
    - "**Tools** dominate with **£37,694**, {57%|67%} of all sales and more than four times the next department, Plants (£9,015). Pots are the smallest at £5,564."
    - "Sales total £66,533 across five departments:\n\n- Tools: £37,694 (1,609 units)\n- Plants: £9,015 (1,051)\n- Wildlife: {£7,372|£7,732} (1,130)\n- Garden Care: £6,889 (967)\n- Pots: £5,564 (531)\n\nTools sell for about £23 a unit, while {Wildlife|Garden Care} items are the cheapest at £6.52."
- question: "how much did we sell in 2024"
  sql: "select round(sum(\"Line Total\"),2) sales, count(distinct \"Receipt No\") receipts from \"Till Sales\" where year(\"Sale Date\")=2024"
  columns: ["sales", "receipts"]
  rows: [[28872.3, 383]]
  answers:
    - "You sold **£28,872** in 2024 from 383 receipts, an average of {£75.38|£78.35} per receipt{|, up 6% on 2023}."
- question: "tips by shift lead"
  sql: "select shiftLead, round(sum(tips)) tips, count(*) shifts from \"cafe_daily\" group by 1 order by 2 desc"
  columns: ["shiftLead", "tips", "shifts"]
  rows: [["Priya", 22453.0, 508], ["Tom", 12766.0, 281], ["Sofia", 11062.0, 257], ["Marcus", 10931.0, 220], ["Lena", 8718.0, 198]]
  answers:
    - "**Priya** collected the most tips, **£22,453**, but she also led the most shifts (508, or {35%|45%}). Per shift, {Marcus|Tom} comes out on top at £49.69, and Sofia is lowest at £43.04."
- question: "drinks vs food by site"
  sql: "select site, round(sum(drinkSales)) drinks, round(sum(foodSales)) food from \"cafe_daily\" group by 1 order by 2 desc"
  columns: ["site", "drinks", "food"]
  rows: [["Harbour St", 361877.0, 277380.0], ["University", 320956.0, 252022.0], ["Old Town", 293918.0, 232767.0], ["Station Kiosk", 254232.0, 196017.0]]
  answers:
    - "Drinks outsell food at every site, making up about {56%|66%} of sales. **Harbour St** is the biggest on both counts (£362K drinks, £277K food), and Station Kiosk the {smallest|largest} (£254K and £196K)."
    - "| Site | Drinks | Food | Total |\n|---|---|---|---|\n| Harbour St | £361,877 | £277,380 | £639,257 |\n| University | £320,956 | £252,022 | {£572,978|£527,978} |\n| Old Town | £293,918 | £232,767 | £526,685 |\n| Station Kiosk | £254,232 | £196,017 | £450,249 |\n\nAcross the four sites, drinks bring in {£273K|£373K} more than food."
- question: "how many returns can be resold"
  sql: "select \"Resellable?\" resellable, count(*) items from \"returns\" group by 1 order by 2 desc"
  columns: ["resellable", "items"]
  rows: [["Yes", 746], ["No", 354]]
  answers:
    - "**746 of the 1,100** returned items (**{68%|78%}**) can be resold. The other 354, roughly {a third|half}, can't."
- question: "average spend by home store"
  sql: "select home_store, round(avg(spend_2024),2) avg_spend, count(*) members from \"members\" group by 1 order by 2 desc"
  columns: ["home_store", "avg_spend", "members"]
  rows: [["Newtown", 955.17, 213], ["Chatswood", 879.13, 163], ["Bondi", 856.63, 288], ["Penrith", 814.97, 176], ["Parramatta", 787.18, 476], ["Manly", 786.23, 184]]
  answers:
    - "**Newtown** members spend the most, **$955** a year on average, which is {21%|18%} more than at Manly ($786), the lowest. Parramatta has the most members (476) but the second-lowest average spend, at {$787|$815}."
- question: "tip percentage by payment method"
  sql: "select \"paid with\" payment, round(100*sum(gratuity)/sum(\"check total\"),1) tip_pct, count(*) checks from \"guest_checks\" group by 1 order by 2 desc"
  columns: ["payment", "tip_pct", "checks"]
  rows: [["Mastercard", 18.0, 406], ["Visa", 18.0, 664], ["Cash", 17.9, 287], ["Amex", 17.8, 343]]
  answers:
    - "It makes almost no difference how guests pay: tips average **17.8–18.0%** on every method. Visa and Mastercard are level at 18.0%, and {Amex|cash} is marginally the lowest. Visa is the most used, with 664 of {1,700|1,800} checks."
- question: "stock value by vendor"
  sql: "select Vendor, round(sum(\"On Hand\"*\"Cost [EUR]\")) stock_value, count(*) skus from \"stock\" group by 1 order by 2 desc limit 5"
  columns: ["Vendor", "stock_value", "skus"]
  rows: [["Kerrigan Foods", 116789.0, 183], ["Allied Distribution", 80392.0, 112], ["BWG Trading", 57913.0, 74], ["Shannon Wholesale", 57516.0, 81]]
  answers:
    - "You hold **€312,610** of stock at cost. **Kerrigan Foods** supplies the largest share, €116,789 ({37%|47%}) across 183 SKUs, followed by Allied Distribution at €80,392. BWG Trading and Shannon Wholesale are almost tied, only {€397|€597} apart."
- question: "days to pay by terms"
  sql: "select Terms, round(avg(\"Date Paid\"-\"Invoice Date\"),1) avg_days_to_pay, count(*) invoices from \"Sales Invoices\" where \"Date Paid\" is not null group by 1 order by 2"
  columns: ["Terms", "avg_days_to_pay", "invoices"]
  rows: [["Net 60", 34.9, 258], ["Net 14", 36.0, 314], ["Net 30", 36.7, 551]]
  answers:
    - "Customers pay in about **35–37 days regardless of their terms**. Net 60 invoices are actually paid {fastest|slowest} (34.9 days), while Net 14 invoices take 36.0 days, about {22|12} days late."
- question: "spending by category"
  sql: "select category, round(-sum(amount)) spent from \"bankFeed\" where amount<0 group by 1 order by 2 desc"
  columns: ["category", "spent"]
  rows: [["Wages", 681914.0], ["Supplier Payment", 486193.0], ["Tax", 405158.0], ["Subscriptions", 47240.0], ["Insurance", 36046.0], ["Fuel", 10595.0], ["Bank Fees", 3438.0]]
  answers:
    - "**Wages** are the biggest outgoing at **$681,914** ({41%|51%} of $1.67M), followed by supplier payments ($486,193) and tax ($405,158). Those three make up 94% of spending; everything else adds up to {under $100K|under $80K}."
    - "Total spending was {$1.67 million|$16.7 million}. Wages took $682K, suppliers $486K and tax $405K, with much smaller amounts on subscriptions ($47K), {insurance|fuel} ($36K) and bank fees ($3.4K)."
- question: "loans originated per year"
  sql: "select year(ORIG_DT) as year, count(*) loans, sum(ORIG_AMT) originated from \"LOAN_TAPE\" group by 1 order by 1"
  columns: ["year", "loans", "originated"]
  rows: [[2020, 338, 10263000], [2021, 321, 9539000], [2022, 324, 10111900], [2023, 321, 9553700], [2024, 96, 3157200]]
  answers:
    - "Originations have been steady at 321–338 loans and roughly $10M a year. **2020** was the biggest year ($10.26M), and volume {fell|rose} 5.5% in 2023 to $9.55M. 2024 shows only 96 loans ({$3.16M|$3.61M}), probably because the year is incomplete."
- question: "average hourly rate by contract"
  sql: "select Contract, round(avg(\"Rate ($/hr)\"),2) avg_rate from \"payroll_register\" group by 1 order by 2 desc"
  columns: ["Contract", "avg_rate"]
  rows: [["Part-time", 33.23], ["Full-time", 31.13], ["Temp", 29.71]]
  answers:
    - "**Part-time** staff have the highest average rate at **$33.23** an hour, {$2.10|$3.10} more than full-time ($31.13). Temps earn the least, $29.71, about 11% {below|above} part-timers."
- question: "applications by outcome"
  sql: "select Outcome, count(*) applications from \"Grant Tracker\" group by 1 order by 2 desc"
  columns: ["Outcome", "applications"]
  rows: [["Declined", 339], ["Awarded", 311], ["Under Review", 27], ["Withdrawn", 23]]
  answers:
    - "Of **700 applications**, 311 (44%) were awarded and 339 ({48%|58%}) declined; 27 are still under review and 23 were withdrawn. Counting only decided applications, the success rate is {47.8%|52.2%}."
- question: "average won deal size by territory"
  sql: "select Territory, round(avg(Amount)) avg_deal, count(*) deals from \"opportunities\" where Stage='Closed Won' group by 1 order by 2 desc"
  columns: ["Territory", "avg_deal", "deals"]
  rows: [["North America", 50611.0, 114], ["EMEA", 47570.0, 60], ["APAC", 47416.0, 49], ["LATAM", 41187.0, 57]]
  answers:
    - "**North America** has the largest deals, averaging **$50,611**, and the most of them (114). EMEA and APAC are nearly identical at about $47,500, while LATAM is {19%|23%} below North America at $41,187. The overall average is about {$47,500|$49,500}."
- question: "which agent solves the most tickets"
  sql: "select assignee, count(*) solved, round(avg(resolutionHrs),1) avg_hours from \"tickets\" where solvedAt is not null group by 1 order by 2 desc limit 4"
  columns: ["assignee", "solved", "avg_hours"]
  rows: [["Maya Patel", 417, 39.4], ["Jonas Berg", 277, 41.2], ["Chloe Martin", 230, 36.6], ["Diego Alvarez", 180, 38.8]]
  answers:
    - "**Maya Patel** has solved the most tickets, **417**, which is {140|160} more than Jonas Berg in second. {Chloe Martin|Diego Alvarez} is the fastest of the four, averaging 36.6 hours per ticket against Maya's 39.4."
- question: "escalation rate"
  sql: "select count(*) tickets, sum(isEscalated::int) escalated from \"tickets\""
  columns: ["tickets", "escalated"]
  rows: [[1700, 227]]
  answers:
    - "**{13.4%|15.4%}** of tickets were escalated (227 of 1,700), or about two in every fifteen. The remaining {1,473|1,573} were handled without escalation."
- question: "bounce rate by month"
  sql: "select strftime(Date,'%Y-%m') as month, sum(Bounces)/sum(Sessions) bounce_rate from \"site_traffic\" group by 1 order by 1"
  columns: ["month", "bounce_rate"]
  rows: [["2024-01", 0.449815], ["2024-02", 0.457727], ["2024-03", 0.460747], ["2024-04", 0.457284]]
  answers:
    - "Bounce rate has barely moved, staying between 45% and 46%. It edged up from **45.0% in January** to a high of **46.1% in {March|February}**, then {dipped|rose} to 45.7% in April."
- question: "revenue per thousand emails by list"
  sql: "select list_name, sum(sent) sent, round(sum(attrib_rev)) revenue from \"mailings\" group by 1 order by 3 desc"
  columns: ["list_name", "sent", "revenue"]
  rows: [["All Subscribers", 2948117, 463396.0], ["VIP", 2100971, 279172.0], ["Trade", 1702007, 251215.0], ["Lapsed", 1316996, 214319.0], ["New Joiners", 987208, 178800.0]]
  answers:
    - "**New Joiners** earn the most per thousand emails, **£181**, followed by Lapsed (£163) and All Subscribers ({£157|£175}). Surprisingly, {VIP|Trade} is the weakest at £133. All Subscribers still brings in the most revenue overall, at £463K."
- question: "do boosted posts reach more people"
  sql: "select Boosted, round(avg(Reach)) avg_reach, count(*) posts, round(sum(BoostSpend)) spend from \"posts\" group by 1"
  columns: ["Boosted", "avg_reach", "posts", "spend"]
  rows: [["No", 16213.0, 644, null], ["Yes", 31804.0, 136, 21705]]
  answers:
    - "**Yes, about {twice|three times} as many.** Boosted posts reach **31,804** people on average, compared with **16,213** for organic ones. You spent $21,705 boosting 136 posts, or about {$160|$190} each."
- question: "shipments and weight by origin"
  sql: "select \"Origin DC\" origin, count(*) shipments, round(avg(\"Weight (lb)\")) avg_weight_lb from \"shipments\" group by 1 order by 2 desc"
  columns: ["origin", "shipments", "avg_weight_lb"]
  rows: [["Memphis", 726, 11613.0], ["Reno", 422, 10480.0], ["Columbus", 352, 11476.0]]
  answers:
    - "**Memphis** ships the most, with 726 of 1,500 shipments ({48%|58%}), ahead of Reno (422) and Columbus (352). Average weight is similar everywhere, though {Reno's|Columbus's} loads are about 10% lighter than Memphis's, at 10,480 lb."
- question: "km by depot"
  sql: "select depot, sum(kmDriven) km, round(sum(fuelLitres)) litres from \"fleetMonthly\" group by 1 order by 2 desc"
  columns: ["depot", "km", "litres"]
  rows: [["Cork", 1529761, 225644.0], ["Limerick", 1437898, 248729.0], ["Dublin", 985348, 224016.0], ["Galway", 922124, 220433.0]]
  answers:
    - "The fleet covered **4.88 million km**. **Cork** drove the most (1.53M km) and is also the most fuel-efficient, at {14.8|18.4} litres per 100 km; Galway drove the least (922K km) yet used almost as much fuel. {Limerick|Cork} burned the most, 248,729 litres."
- question: "harvest by crop in 2023 and 2024"
  sql: "select Crop, round(sum(Harvest_t) filter(Season=2023)) t_2023, round(sum(Harvest_t) filter(Season=2024)) t_2024 from \"field_records\" group by 1 order by 3 desc"
  columns: ["Crop", "t_2023", "t_2024"]
  rows: [["Wheat", 6762.0, 4989.0], ["Maize", 5242.0, 3421.0], ["Barley", 2133.0, 2943.0], ["Oats", 1368.0, 1613.0], ["Canola", 906.0, 1508.0], ["Peas", 1013.0, 1351.0]]
  answers:
    - "The total harvest fell **{9%|14%}**, from 17,424 t to 15,825 t. Wheat (−26%) and maize (−35%) drove the decline, while the four smaller crops all grew, led by {canola|barley} at +66%. Wheat remains the largest crop at 4,989 t."
    - "| Crop | 2023 (t) | 2024 (t) | Change |\n|---|---|---|---|\n| Wheat | 6,762 | 4,989 | −1,773 |\n| Maize | 5,242 | 3,421 | −1,821 |\n| Barley | 2,133 | 2,943 | {+810|+710} |\n| Oats | 1,368 | 1,613 | +245 |\n| Canola | 906 | 1,508 | +602 |\n| Peas | 1,013 | 1,351 | +338 |\n\n{Maize|Wheat} had the biggest drop."
- question: "margin on completed projects by sector"
  sql: "select Sector, sum(\"Contract Value\") contract_value, sum(\"Cost to Date\") as cost from \"Project Register\" where Status='Complete' group by 1 order by 2 desc"
  columns: ["Sector", "contract_value", "cost"]
  rows: [["Healthcare", 172470300, 149517563], ["Education", 169373300, 147358659], ["Industrial", 154554900, 134287318], ["Residential", 150828200, 130532953], ["Retail", 142801600, 122794856]]
  answers:
    - "Margins are very consistent, at 13–14% in every sector. **Retail** is the best at **{14.0%|16.0%}** and Education the lowest at 13.0%. In dollars, Healthcare earned the most, {$23.0M|$25.0M} on $172.5M of contracts."
- question: "staff by location"
  sql: "select \"Work Location\" as location, count(*) staff, round(sum(FTE),1) fte from \"Staff List\" where \"Leaving Date\" is null group by 1 order by 2 desc"
  columns: ["location", "staff", "fte"]
  rows: [["Leeds", 149, 131.0], ["London", 85, 72.6], ["Glasgow", 73, 63.3], ["Remote", 70, 60.3], ["Bristol", 69, 62.0]]
  answers:
    - "**Leeds** is the largest location with **149 staff** (131.0 FTE), a third of the 446 total. London has 85, and Glasgow, Bristol and remote workers have about 70 each. Remote staff are {16%|26%} of headcount, and the total is {389.2|398.2} FTE."
- question: "hours by client"
  sql: "select clientName, sum(hoursLogged) as hours from \"timeEntries\" group by 1 order by 2 desc limit 5"
  columns: ["clientName", "hours"]
  rows: [["Norland Foods", 2870.5], ["Apex Mining", 1938.5], ["Internal", 938.25], ["Citywide Housing", 776.5], ["Brightwave", 770.5]]
  answers:
    - "**Norland Foods** takes the most time at **2,870.5 hours**, about {48%|32%} more than Apex Mining (1,938.5). Internal work ranks {third|fourth} with 938 hours, ahead of Citywide Housing and Brightwave at around 775 each."
- question: "attendance by year group"
  sql: "select \"Year Group\" year_group, round(avg(\"Attendance %\"),1) avg_attendance, count(*) pupils from \"results\" group by 1 order by 1"
  columns: ["year_group", "avg_attendance", "pupils"]
  rows: [[7, 91.2, 81], [8, 92.4, 76], [9, 92.5, 82], [10, 91.1, 70], [11, 92.1, 91]]
  answers:
    - "Attendance is between 91% and 93% in every year group. **Year {9|8}** is highest at **92.5%** and **Year 10** lowest at **91.1%**, a gap of {1.4|2.4} points. The school-wide average is 91.9%."
- question: "why do members cancel"
  sql: "select \"cancel reason\" reason, count(*) members from \"members\" where cancelled is not null group by 1 order by 2 desc"
  columns: ["reason", "members"]
  rows: [["Too expensive", 113], ["Moved away", 80], ["Not using it", 67], ["Injury", 56], ["Switched gym", 51]]
  answers:
    - "**Price** is the top reason: 113 of 367 cancellations ({31%|41%}) said it was too expensive. Moving away (80) and not using the gym (67) come next, followed by injury (56) and switching to another gym ({51|61})."
- question: "rent by quarter"
  sql: "select year(month_start)||' Q'||quarter(month_start) as quarter, round(sum(gross_rent)) rent from \"cottage_months\" group by 1 order by 1"
  columns: ["quarter", "rent"]
  rows: [["2022 Q1", 106760.0], ["2022 Q2", 231870.0], ["2022 Q3", 308837.0], ["2022 Q4", 177869.0], ["2023 Q1", 108550.0], ["2023 Q2", 234793.0], ["2023 Q3", 319361.0], ["2023 Q4", 201302.0], ["2024 Q1", 124092.0], ["2024 Q2", 248035.0], ["2024 Q3", 347213.0], ["2024 Q4", 201578.0]]
  answers:
    - "Rent is strongly seasonal, peaking every Q3 at about three times the Q1 level. **Q3 2024** was the best quarter on record at **£347,213**, up {8.7%|12.4%} on Q3 2023. Annual rent grew from £825K in 2022 to {£921K|£912K} in 2024."
    - "2024 brought in £920,918, {6.6%|8.6%} more than 2023 (£864,006). Every quarter was ahead of the year before, although Q4 was essentially flat (£201,578 vs £201,302). The weakest quarter was {Q1 2022|Q1 2023}, at £106,760."
- question: "requests by source"
  sql: "select Source, count(*) requests from \"311 Requests\" group by 1 order by 2 desc"
  columns: ["Source", "requests"]
  rows: [["Phone", 754], ["Mobile App", 411], ["Website", 398], ["Walk-In", 337]]
  answers:
    - "**Phone** is the most common source, with **754 requests (40%)**. The two digital channels together are slightly {larger|smaller}, at 809 (411 via the mobile app and 398 on the website), and walk-ins account for the remaining {18%|22%}."
- question: "incidents and losses by offense category"
  sql: "select OFFENSE_CAT, count(*) incidents, round(avg(LOSS_AMT)) avg_loss from \"incidents\" group by 1 order by 2 desc"
  columns: ["OFFENSE_CAT", "incidents", "avg_loss"]
  rows: [["PROPERTY", 1467, 3863.0], ["VIOLENT", 533, 1998.0]]
  answers:
    - "**Property** crime makes up {73%|63%} of the 2,000 incidents (1,467), with an average loss of $3,863. Violent incidents are fewer (533) and cost about half as much, {$1,998|$1,899} on average."
- question: "average attendance by season"
  sql: "select Season, round(avg(Attendance)) avg_attendance, sum(HomeGoals+AwayGoals) goals from \"matches\" group by 1 order by 1"
  columns: ["Season", "avg_attendance", "goals"]
  rows: [["2020/21", 10954.0, 269], ["2021/22", 10917.0, 289], ["2022/23", 10817.0, 293], ["2023/24", 10867.0, 313]]
  answers:
    - "Average attendance has been flat at just under 11,000, slipping {0.8%|1.8%} from 10,954 in 2020/21 to 10,867 in 2023/24. The low point was {2022/23|2021/22}. Goals, meanwhile, rose every season, from 269 to 313."
- question: "houses with a pool vs without"
  sql: "select Pool, round(avg(\"Sale Price\")) avg_price, count(*) sales from \"Property Sales\" group by 1"
  columns: ["Pool", "avg_price", "sales"]
  rows: [["No", 1034182.0, 1380], ["Yes", 1204428.0, 120]]
  answers:
    - "Homes with a pool sold for **$1.20M** on average, about **$170K ({16%|14%}) {more|less}** than those without ($1.03M). Only 120 of the 1,500 sales had a pool."
- question: "receipts by cashier"
  sql: "select Cashier, count(distinct \"Receipt No\") receipts, round(sum(\"Line Total\")) sales from \"Till Sales\" group by 1 order by 2 desc limit 5"
  columns: ["Cashier", "receipts", "sales"]
  rows: [["Megan Holt", 266, 19993.0], ["Tariq Aziz", 135, 10009.0], ["Callum Reid", 128, 8610.0], ["Joanne Pratt", 125, 9349.0], ["Ewa Nowak", 124, 9491.0]]
  answers:
    - "**Megan Holt** rang up the most receipts, **266**, about {twice|three times} as many as anyone else, for £19,993 in sales. The next four cashiers are close together at 124–135 receipts each. {Callum Reid|Joanne Pratt} has the lowest sales of the five (£8,610)."
    - "| Cashier | Receipts | Sales |\n|---|---|---|\n| Megan Holt | 266 | £19,993 |\n| Tariq Aziz | 135 | £10,009 |\n| Callum Reid | 128 | £8,610 |\n| Joanne Pratt | 125 | {£9,349|£9,491} |\n| Ewa Nowak | 124 | £9,491 |\n\nMegan averages about {£75|£85} per receipt."
- question: "club card share of sales"
  sql: "select \"Club Card Scanned\" club_card, round(sum(\"Line Total\"),2) sales from \"Till Sales\" group by 1"
  columns: ["club_card", "sales"]
  rows: [["No", 41023.19], ["Yes", 25510.19]]
  answers:
    - "Club card holders account for **{38.3%|61.7%}** of sales: £25,510 out of £66,533. The remaining {£41,023|£43,021} was spent without a card."
- question: "average sales by day of week"
  sql: "select dayname(tradingDate) as day, round(avg(netSales)) avg_sales from \"cafe_daily\" group by 1 order by 2 desc"
  columns: ["day", "avg_sales"]
  rows: [["Sunday", 1537.0], ["Wednesday", 1516.0], ["Tuesday", 1510.0], ["Friday", 1495.0], ["Thursday", 1492.0], ["Saturday", 1468.0], ["Monday", 1450.0]]
  answers:
    - "**Sunday** is the best day, averaging **£1,537**, and **{Monday|Saturday}** the slowest at £1,450. The difference is only {£87|£97} (6%), so trade is fairly even through the week."
- question: "returns by channel"
  sql: "select \"Bought Via\" channel, count(*) n, round(avg(\"Item Value ($)\"),2) avg_value from \"returns\" group by 1 order by 2 desc"
  columns: ["channel", "n", "avg_value"]
  rows: [["Online", 539, 96.11], ["In Store", 301, 99.63], ["App", 260, 97.82]]
  answers:
    - "Nearly half of returns (**539**, or {49%|59%}) come from online orders, with 301 from stores and 260 from the app. The average item value is similar across channels, at $96 to $100, and highest {in store|online}."
- question: "members by account status"
  sql: "select acct_status, count(*) members, sum(pts_balance) points from \"members\" group by 1 order by 2 desc"
  columns: ["acct_status", "members", "points"]
  rows: [["active", 1159, 2894255], ["lapsed", 304, 341817], ["suspended", 37, 75396]]
  answers:
    - "**1,159 of your 1,500 members ({77%|87%}) are active.** Another 304 have lapsed and 37 are suspended. Lapsed and suspended accounts still hold about {417,000|471,000} points, 13% of the total balance."
- question: "how often is dessert ordered"
  sql: "select count(*) checks, count(*) filter(\"dessert ordered\"::varchar in ('Yes','true','Y','yes')) with_dessert from \"guest_checks\""
  columns: ["checks", "with_dessert"]
  rows: [[1700, 533]]
  answers:
    - "Dessert is ordered on **{31.4%|34.1%}** of checks (533 of 1,700), or a little under one in three. That leaves {1,167|1,267} checks without one."
- question: "sales by section"
  sql: "select section, round(sum(\"check total\")) sales, sum(guests) guests from \"guest_checks\" group by 1 order by 2 desc"
  columns: ["section", "sales", "guests"]
  rows: [["Main Room", 92589.0, 2282], ["Patio", 61255.0, 1509], ["Bar", 41124.0, 1018], ["Private Room", 38022.0, 942]]
  answers:
    - "The **Main Room** generates the most, **$92,589** ({40%|50%} of sales), followed by the Patio at $61,255. The Bar and Private Room bring in $41,124 and $38,022 respectively. Spend per guest is about {$40|$45} in every section."
    - "Sales total {$232,990|$223,990} from 5,751 guests. The Main Room does 51% more than the Patio, and more than the Bar and Private Room combined ($79K). The {Private Room|Bar} is the smallest section."
- question: "billing by account manager"
  sql: "select \"Account Manager\" manager, round(sum(\"Net Amount\")) billed, round(sum(\"Balance Due\")) outstanding from \"Sales Invoices\" group by 1 order by 2 desc"
  columns: ["manager", "billed", "outstanding"]
  rows: [["Priya Nair", 1708511.0, 255863.0], ["Tom Ellis", 1011267.0, 159086.0], ["Grace Okafor", 730214.0, 104565.0], ["Dan Whitlock", 665263.0, 114706.0]]
  answers:
    - "**Priya Nair** has billed the most, **£1.71M**, {69%|41%} more than Tom Ellis (£1.01M), and also has the largest outstanding balance (£256K). Relative to billing, {Dan Whitlock|Grace Okafor} has the most uncollected, at 17%."
- question: "VAT by year"
  sql: "select year(\"Invoice Date\") as year, round(sum(VAT),2) vat from \"Sales Invoices\" group by 1 order by 1"
  columns: ["year", "vat"]
  rows: [[2023, 474887.11], [2024, 348164.2]]
  answers:
    - "VAT was **£474,887** in 2023 and **£348,164** in 2024, a {decrease|increase} of £126,723 ({27%|36%}). Keep in mind that 2024 may not be a full year."
- question: "actuals vs forecast by quarter"
  sql: "select Qtr, round(sum(\"Forecast (EUR)\")) forecast, round(sum(\"Actual (EUR)\")) actual from \"bva_report\" group by 1 order by 1"
  columns: ["Qtr", "forecast", "actual"]
  rows: [["Q1", 7454969, 7529326.0], ["Q2", 7493147, 7512136.0], ["Q3", 7506257, 7632553.0], ["Q4", 3675603, 3720304.0]]
  answers:
    - "Actuals came in **{above|below} forecast in every quarter**, by €264K in total (1.0%). The biggest miss was in **{Q3|Q1}**, at €126,296 or 1.7%, while Q2 was the closest, just €18,989 over."
    - "| Quarter | Forecast | Actual | Variance |\n|---|---|---|---|\n| Q1 | €7.45M | €7.53M | +1.0% |\n| Q2 | €7.49M | €7.51M | +0.3% |\n| Q3 | €7.51M | €7.63M | {+1.7%|+2.7%} |\n| Q4 | €3.68M | €3.72M | +1.2% |\n\nQ4 is about half the size of the other quarters."
- question: "average FICO by loan status"
  sql: "select LN_STATUS, round(avg(FICO)) avg_fico, count(*) loans from \"LOAN_TAPE\" group by 1 order by 2 desc"
  columns: ["LN_STATUS", "avg_fico", "loans"]
  rows: [["Delinquent", 702.0, 165], ["Paid Off", 695.0, 250], ["Current", 694.0, 889], ["Charged Off", 655.0, 96]]
  answers:
    - "**Charged-off** loans stand out with an average FICO of **655**, about {40|60} points below current (694) and paid-off loans (695). Oddly, delinquent borrowers have the {highest|lowest} average, 702."
- question: "bonus by site"
  sql: "select Site, sum(Bonus) bonus, count(distinct \"Emp #\") employees from \"payroll_register\" group by 1 order by 2 desc"
  columns: ["Site", "bonus", "employees"]
  rows: [["Toledo", 77200, 38], ["Akron", 41200, 18], ["Dayton", 28800, 16]]
  answers:
    - "Bonuses total **$147,200**. **Toledo** received {52%|62%} of that ($77,200), but it also has the most employees (38). Per head, {Akron|Dayton} is highest at $2,289, compared with $2,032 in Toledo and $1,800 in Dayton."
- question: "awards by county"
  sql: "select County, sum(\"Awarded ($)\") awarded, sum(Beneficiaries) beneficiaries from \"Grant Tracker\" group by 1 order by 2 desc limit 5"
  columns: ["County", "awarded", "beneficiaries"]
  rows: [["Warren", 6831351, 117965], ["Franklin", 4924586, 100394], ["Greene", 4529292, 82898], ["Marion", 3255414, 56592], ["Clark", 1530276, 29450]]
  answers:
    - "**Warren County** received the most, **$6.83M** ({32%|42%} of the total), ahead of Franklin ($4.92M) and Greene ($4.53M). Clark received the least, $1.53M. The grants reach about {387,000|378,000} people, at roughly $54 each."
- question: "deals by lead source"
  sql: "select \"Lead Source\", count(*) deals, round(100*avg((Stage='Closed Won')::int),1) won_pct from \"opportunities\" group by 1 order by 2 desc"
  columns: ["Lead Source", "deals", "won_pct"]
  rows: [["Inbound", 377, 30.2], ["Outbound", 212, 30.7], ["Partner", 187, 25.1], ["Event", 174, 31.0]]
  answers:
    - "**Inbound** is the biggest source, with **377 of 950 deals** ({40%|45%}). Win rates are about 30–31% for inbound, outbound and events, but {partner|outbound} deals lag at 25.1%."
- question: "tickets by category"
  sql: "select category, count(*) tickets, round(median(resolutionHrs),1) median_hours from \"tickets\" group by 1 order by 2 desc"
  columns: ["category", "tickets", "median_hours"]
  rows: [["Login", 532, 38.0], ["Billing", 279, 36.0], ["Bug", 261, 40.0], ["How-to", 237, 40.0], ["Integration", 204, 38.5], ["Feature Request", 187, 44.0]]
  answers:
    - "**Login** issues are the largest category by far: **532 tickets**, {31%|41%} of the 1,700 and nearly twice as many as Billing (279). Feature requests are the least common (187) but take the {longest|shortest} to resolve, a median of 44 hours."
    - "- Login: 532 (median 38 h)\n- Billing: 279 (36 h)\n- Bug: {261|216} (40 h)\n- How-to: 237 (40 h)\n- Integration: 204 (38.5 h)\n- Feature Request: 187 (44 h)\n\nLogin and billing together are {48%|58%} of all tickets."
- question: "best day for revenue"
  sql: "select Date, round(sum(\"Revenue (£)\"),2) revenue from \"site_traffic\" group by 1 order by 2 desc limit 3"
  columns: ["Date", "revenue"]
  rows: [["2024-04-24", 12878.37], ["2024-04-07", 12619.56], ["2024-04-22", 12536.54]]
  answers:
    - "The best day was **{April 24|April 22}, 2024**, with **£12,878** in revenue. April 7 (£12,620) and April 22 ({£12,537|£12,357}) were close behind, so all three top days fell in April."
- question: "unsubscribe rate"
  sql: "select sum(unsubs) unsubscribes, sum(delivered) delivered, 100*sum(unsubs)/sum(delivered) unsub_pct from \"mailings\""
  columns: ["unsubscribes", "delivered", "unsub_pct"]
  rows: [[17557, 9002171, 0.195031]]
  answers:
    - "The unsubscribe rate is **{0.20%|2.0%}**: 17,557 unsubscribes out of 9.0 million delivered emails, or about {2|5} per thousand."
- question: "ease of use by product"
  sql: "select product, round(avg(q2_ease_of_use),2) ease, round(avg(q3_support),2) support, count(*) responses from \"survey_responses\" group by 1 order by 2 desc"
  columns: ["product", "ease", "support", "responses"]
  rows: [["Invoicing", 3.41, 3.61, 303], ["Expenses", 3.36, 3.35, 252], ["Payroll", 3.31, 3.51, 483], ["Time Tracking", 3.24, 3.38, 202]]
  answers:
    - "**Invoicing** is rated easiest to use (**3.41**) and also gets the best support score (3.61). **{Time Tracking|Payroll}** is last on ease at 3.24, though the gap is only {0.17|0.27}. Payroll has the most responses (483)."
- question: "new followers by format"
  sql: "select Format, sum(NewFollowers) new_followers, count(*) posts from \"posts\" group by 1 order by 2 desc"
  columns: ["Format", "new_followers", "posts"]
  rows: [["Image", 4682, 262], ["Carousel", 2953, 135], ["Video", 2928, 162], ["Link", 2893, 123], ["Text", 1829, 98]]
  answers:
    - "**Images** brought in the most new followers (**4,682**, {31%|41%} of the total), mainly because they are posted most often. Per post, {links|videos} do best, with 23.5 followers each against 17.9 for images."
- question: "contract value by industry"
  sql: "select INDUSTRY, sum(CONTRACT_VAL) contract_value, count(CONTRACT_VAL) contracts from \"leads\" group by 1 order by 2 desc"
  columns: ["INDUSTRY", "contract_value", "contracts"]
  rows: [["Manufacturing", 730800, 50], ["Retail", 553400, 32], ["Construction", 471000, 27], ["Education", 392300, 25], ["Finance", 352900, 22], ["Healthcare", 235400, 17]]
  answers:
    - "**Manufacturing** leads with **$730,800** from 50 contracts, {27%|37%} of the $2.74M total. Retail ($553,400) and Construction ($471,000) follow, and both have {larger|smaller} average contracts, at over $17,000 versus Manufacturing's $14,616."
    - "The 173 contracts are worth {$2.74M|$27.4M}, about $15,800 each. The top three industries (Manufacturing, Retail and Construction) make up {64%|74%}, and Healthcare is the smallest at $235K."
- question: "shipments by status"
  sql: "select Status, count(*) shipments from \"shipments\" group by 1 order by 2 desc"
  columns: ["Status", "shipments"]
  rows: [["Delivered", 1452], ["Cancelled", 36], ["In Transit", 12]]
  answers:
    - "Of **1,500** shipments, **1,452 ({96.8%|98.6%})** have been delivered. 36 were cancelled (2.4%) and {12|21} are still in transit."
- question: "owned vs leased repair costs"
  sql: "select ownership, round(avg(repairCost),2) avg_monthly_repair, count(distinct vehicleId) vehicles from \"fleetMonthly\" group by 1"
  columns: ["ownership", "avg_monthly_repair", "vehicles"]
  rows: [["Leased", 301.91, 16], ["Owned", 342.89, 29]]
  answers:
    - "**Owned** vehicles cost more to repair: **€342.89** a month on average against **€301.91** for leased ones, a difference of {€40.98|€49.08} or 14%. Over a year that is about {€490|€590} per vehicle. You own 29 of the 45 vehicles."
- question: "cost of nonconformance by defect"
  sql: "select \"Main Defect\" defect, round(sum(\"Nonconformance Cost ($)\")) as cost, count(*) lots from \"incoming_inspections\" where \"Main Defect\" is not null group by 1 order by 2 desc"
  columns: ["defect", "cost", "lots"]
  rows: [["Out of tolerance", 180472.0, 204], ["Scratch", 112652.0, 126], ["Porosity", 100006.0, 94], ["Rust", 87807.0, 80], ["Burr", 83527.0, 98], ["Wrong label", 66601.0, 72]]
  answers:
    - "**Out-of-tolerance** parts are the costliest defect, at **$180,472** across 204 lots ({29%|39%} of the $631K total). Scratches ($112,652) and porosity ($100,006) come next. {Rust|Burr} is the most expensive per lot, at about $1,098."
- question: "projects by status"
  sql: "select Status, count(*) projects, sum(\"Contract Value\") as value from \"Project Register\" group by 1 order by 2 desc"
  columns: ["Status", "projects", "value"]
  rows: [["Complete", 259, 790028300], ["In Progress", 87, 281407600], ["On Hold", 14, 51955000]]
  answers:
    - "There are **360 projects** worth $1.12 billion. 259 are complete ({72%|82%}), 87 are in progress ($281M) and 14 are on hold, tying up {$52M|$5.2M}."
- question: "incidents by cause"
  sql: "select Cause, count(*) incidents, round(avg(DaysLost),1) avg_days_lost from \"IncidentLog\" group by 1 order by 2 desc"
  columns: ["Cause", "incidents", "avg_days_lost"]
  rows: [["Slip/Trip/Fall", 234, 2.5], ["Manual Handling", 131, 4.4], ["Struck by Object", 120, 2.9], ["Forklift", 119, 2.8], ["Chemical", 90, 0.9], ["Machinery", 82, 1.7], ["Electrical", 74, 1.4]]
  answers:
    - "**Slips, trips and falls** cause the most incidents (**234**, {28%|38%}). **Manual handling** is second with 131, but it is the most serious, costing {4.4|2.9} days per incident on average. Chemical incidents lose the least time (0.9 days)."
- question: "hires per year since 2019"
  sql: "select year(\"Start Date\") as year, count(*) hires from \"Staff List\" where year(\"Start Date\")>=2019 group by 1 order by 1"
  columns: ["year", "hires"]
  rows: [[2019, 46], [2020, 43], [2021, 50], [2022, 35], [2023, 62], [2024, 45]]
  answers:
    - "Hiring peaked in **2023** with **62** new starters, up {77%|44%} from the low of 35 in 2022, and {fell|rose} back to 45 in 2024. You've hired 281 people since 2019, about 47 a year."
    - "Hires ranged from 35 to 62 a year. 2024's 45 is {17|27} fewer than the year before and almost the same as 2019 (46). {2022|2020} was the slowest year."
- question: "agency cover cost by department"
  sql: "select DEPT, round(sum(AGENCY_COVER_COST)) cover_cost, sum(DAYS_LOST) days_lost from \"ABS_EXTRACT\" group by 1 order by 2 desc"
  columns: ["DEPT", "cover_cost", "days_lost"]
  rows: [["Warehouse", 107491, 1995], ["Maintenance", 55527, 1046], ["Transport", 53057, 1098], ["Head Office", 41215, 1003], ["Call Centre", 18505, 348]]
  answers:
    - "The **Warehouse** accounts for **£107,491** of the £275,795 spent on agency cover ({39%|49%}), roughly double Maintenance (£55,527) or Transport (£53,057). Cover costs about £50 per lost day overall, and is cheapest in {Head Office|Transport} at £41."
- question: "maths by free school meals"
  sql: "select \"Free School Meals\" fsm, round(avg(Maths),1) avg_maths, count(*) pupils from \"results\" group by 1"
  columns: ["fsm", "avg_maths", "pupils"]
  rows: [["No", 65.0, 299], ["Yes", 64.2, 101]]
  answers:
    - "Pupils on free school meals average **64.2** in maths, just **{0.8|1.8} points** {below|above} their peers (65.0). They make up a quarter of the 400 pupils."
- question: "waiting time by surgery"
  sql: "select Surgery, round(avg(WaitingRoomMins),1) avg_wait_mins, max(WaitingRoomMins) max_wait_mins from \"Appointments\" group by 1 order by 2 desc"
  columns: ["Surgery", "avg_wait_mins", "max_wait_mins"]
  rows: [["Oakfield", 16.6, 54], ["Riverside", 16.6, 54], ["Hill Street", 16.5, 54]]
  answers:
    - "Waiting times are virtually identical: **16.6 minutes** at Oakfield and Riverside and **{16.5|15.6}** at Hill Street. The longest wait at each was {54|45} minutes."
- question: "do hot tubs raise the nightly rate"
  sql: "select hot_tub, round(avg(avg_nightly_rate),2) nightly_rate, count(distinct property) properties from \"cottage_months\" group by 1"
  columns: ["hot_tub", "nightly_rate", "properties"]
  rows: [["N", 179.23, 18], ["Y", 173.07, 6]]
  answers:
    - "**No.** Properties with a hot tub average **£173.07** a night, about {£6|£16} {less|more} than those without (£179.23). With only 6 of 24 properties having one, other factors probably matter more."
- question: "turnout by borough"
  sql: "select borough, round(100*sum(ballotsCast)/sum(electorate),1) turnout_pct, sum(ballotsCast) ballots from \"ward_results\" where electionYear=2024 group by 1 order by 2 desc"
  columns: ["borough", "turnout_pct", "ballots"]
  rows: [["Carrow", 43.1, 48032], ["Eastvale", 39.7, 80844], ["Westmoor", 38.9, 57004], ["Northam", 38.5, 146205], ["Southwick", 38.3, 62735]]
  answers:
    - "**Carrow** had the highest turnout at **43.1%**, {3.4|4.4} points clear of Eastvale (39.7%). The other three boroughs were all between 38% and 39%, with {Southwick|Westmoor} lowest. Northam cast the most ballots (146,205)."
- question: "sales by method"
  sql: "select Method, count(*) sales, round(avg(\"Sale Price\"-\"Asking Price\")) avg_over_asking from \"Property Sales\" group by 1 order by 2 desc"
  columns: ["Method", "sales", "avg_over_asking"]
  rows: [["Auction", 955, 8306.0], ["Private Sale", 545, 11464.0]]
  answers:
    - "**Auctions** account for **955 of 1,500 sales ({64%|74%})**, but private sales do better against the asking price: $11,464 over on average, versus {$8,306|$8,630} at auction."
- question: "spend by purpose of visit"
  sql: "select Purpose, sum(Arrivals) arrivals, sum(\"Expenditure (EUR)\") spend_eur from \"inbound_tourism\" group by 1 order by 3 desc"
  columns: ["Purpose", "arrivals", "spend_eur"]
  rows: [["Holiday", 1963594, 2443367918], ["Visiting Friends & Family", 687626, 659606304], ["Business", 490272, 585122432]]
  answers:
    - "**Holiday** visitors spent **€2.44 billion**, {two-thirds|three-quarters} of the €3.69 billion total. They also spend the most per trip (€1,244), ahead of business travellers (€1,193) and those visiting friends and family ({€959|€859})."
    - "Holidays bring in €2.44bn from 1.96M arrivals. Visiting friends and family adds {€660M|€66M} and business travel €585M, the {smallest|largest} segment with 490K arrivals."
