-- today: 2024-08-20
-- weight: 3
CREATE TABLE visitor_arrivals AS SELECT 2019+i//288 AS "Year", strftime(make_date(2020,i//24%12+1,1),'%B') AS "Month", ['China','India','Japan','Germany','France','Italy','Canada','Mexico'][i%8+1] AS "Country of Residence", ['Asia','Asia','Asia','Europe','Europe','Europe','Americas','Americas'][i%8+1] AS "World Region", ['Holiday','Business','Education'][i//8%3+1] AS "Purpose of Visit", (num(i,'937s0',500,1400)*(9-i%8)/(1+i//8%3)*if("Year" in (2020,2021),.2,1))::int AS "Arrivals by Air", ("Arrivals by Air"*rnd(i,'937s1')*.2)::int AS "Arrivals by Sea", "Arrivals by Air"+"Arrivals by Sea" AS "Total Arrivals", ("Total Arrivals"*(4+rnd(i,'937s2')*8))::int AS "Visitor Nights", "Visitor Nights"*num(i,'937s3',90,210) AS "Expenditure (USD)" FROM range(1608) t(i)  ORDER BY i;
--? Total arrivals in 2023
SELECT sum("Total Arrivals") FROM visitor_arrivals WHERE "Year"=2023
--? Total arrivals in 2023 >> by region
SELECT sum("Total Arrivals") FROM visitor_arrivals WHERE "Year"=2023 GROUP BY "World Region"
--? How many visitors last month?
SELECT sum("Total Arrivals") FROM visitor_arrivals WHERE "Year"=2024 and "Month"='July'
--? How many visitors last month? >> just from India
SELECT sum("Total Arrivals") FROM visitor_arrivals WHERE "Year"=2024 and "Month"='July' and "Country of Residence"='India'
--? visitor spending this year
SELECT sum("Expenditure (USD)") FROM visitor_arrivals WHERE "Year"=2024
--? Business arrivals from Germany in 2022
SELECT sum("Total Arrivals") FROM visitor_arrivals WHERE "Year"=2022 and "Country of Residence"='Germany' and "Purpose of Visit"='Business'
--? nights by purpose
SELECT sum("Visitor Nights") FROM visitor_arrivals GROUP BY "Purpose of Visit"
--? Sea arrivals in March
SELECT sum("Arrivals by Sea") FROM visitor_arrivals WHERE "Year"=2024 and "Month"='March'
--? Expenditure by country last year
SELECT sum("Expenditure (USD)") FROM visitor_arrivals WHERE "Year"=2023 GROUP BY "Country of Residence"
--? How many countries do we track?
SELECT count(distinct "Country of Residence") FROM visitor_arrivals
--? holiday visitors from Europe
SELECT sum("Total Arrivals") FROM visitor_arrivals WHERE "Purpose of Visit"='Holiday' and "World Region"='Europe'
--? Visitor nights December 2023
SELECT sum("Visitor Nights") FROM visitor_arrivals WHERE "Year"=2023 and "Month"='December'
--? Air arrivals from Japan this year
SELECT sum("Arrivals by Air") FROM visitor_arrivals WHERE "Year"=2024 and "Country of Residence"='Japan'
--? How many people flew in last year?
SELECT sum("Arrivals by Air") FROM visitor_arrivals WHERE "Year"=2023
--? How long do tourists stay?
SELECT sum("Visitor Nights")/sum("Total Arrivals") FROM visitor_arrivals
SELECT sum("Visitor Nights")/sum("Total Arrivals") FROM visitor_arrivals WHERE "Purpose of Visit"='Holiday'
--? What share of arrivals come by sea?
/*among*/ SELECT sum("Arrivals by Sea")/sum("Total Arrivals") FROM visitor_arrivals
--? Spend per visitor by country
SELECT sum("Expenditure (USD)")/sum("Total Arrivals") FROM visitor_arrivals GROUP BY "Country of Residence"
--? China's share of arrivals in 2023
/*among*/ SELECT (SELECT sum("Total Arrivals") FROM visitor_arrivals WHERE ("Country of Residence"='China') and ("Year"=2023))/(SELECT sum("Total Arrivals") FROM visitor_arrivals WHERE "Year"=2023)
--? percent of spending from business trips
/*among*/ SELECT (SELECT sum("Expenditure (USD)") FROM visitor_arrivals WHERE ("Purpose of Visit"='Business'))/(SELECT sum("Expenditure (USD)") FROM visitor_arrivals)
--? Arrivals by year
SELECT sum("Total Arrivals") FROM visitor_arrivals GROUP BY "Year"
--? How do 2023 arrivals compare with 2019?
/*among*/ SELECT (SELECT sum("Total Arrivals") FROM visitor_arrivals WHERE "Year"=2023), (SELECT sum("Total Arrivals") FROM visitor_arrivals WHERE "Year"=2019)
/*among*/ SELECT (SELECT sum("Total Arrivals") FROM visitor_arrivals WHERE "Year"=2023)-(SELECT sum("Total Arrivals") FROM visitor_arrivals WHERE "Year"=2019)
/*among*/ SELECT (SELECT sum("Total Arrivals") FROM visitor_arrivals WHERE "Year"=2023)/(SELECT sum("Total Arrivals") FROM visitor_arrivals WHERE "Year"=2019)-1
--? France vs Italy spending
/*among*/ SELECT (SELECT sum("Expenditure (USD)") FROM visitor_arrivals WHERE "Country of Residence"='France'), (SELECT sum("Expenditure (USD)") FROM visitor_arrivals WHERE "Country of Residence"='Italy')
/*among*/ SELECT (SELECT sum("Expenditure (USD)") FROM visitor_arrivals WHERE "Country of Residence"='France')-(SELECT sum("Expenditure (USD)") FROM visitor_arrivals WHERE "Country of Residence"='Italy')
--? monthly arrivals this year
SELECT sum("Total Arrivals") FROM visitor_arrivals WHERE "Year"=2024 GROUP BY "Month"
--? Top 3 countries by spending
SELECT "Country of Residence" FROM visitor_arrivals GROUP BY "Country of Residence" ORDER BY sum("Expenditure (USD)") DESC NULLS LAST LIMIT 3
--? Top 3 countries by spending >> in 2021
SELECT "Country of Residence" FROM visitor_arrivals WHERE "Year"=2021 GROUP BY "Country of Residence" ORDER BY sum("Expenditure (USD)") DESC NULLS LAST LIMIT 3
--? Busiest month in 2023
/*first*/ SELECT "Month" FROM visitor_arrivals WHERE "Year"=2023 GROUP BY "Month" ORDER BY sum("Total Arrivals") DESC NULLS LAST
--? Which year had the fewest visitors?
/*first*/ SELECT "Year" FROM visitor_arrivals GROUP BY "Year" ORDER BY sum("Total Arrivals") ASC NULLS LAST
--? Which region stays the most nights?
/*first*/ SELECT "World Region" FROM visitor_arrivals GROUP BY "World Region" ORDER BY sum("Visitor Nights") DESC NULLS LAST
/*first*/ SELECT "World Region" FROM visitor_arrivals GROUP BY "World Region" ORDER BY sum("Visitor Nights")/sum("Total Arrivals") DESC NULLS LAST
--? Hotel occupancy last year
--? visitors from Brazil
