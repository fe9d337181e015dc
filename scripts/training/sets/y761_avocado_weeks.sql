-- today: 2024-04-04
-- weight: 3
CREATE TABLE _b AS SELECT k*10000+w*10+o i,k,o,DATE '2021-01-03'+(w*7)::INT d,w,[900,520,410,330,260,180,150,95][k]*1000*CASE o WHEN 1 THEN .05+w/6000 ELSE 1 END*(.8+rnd(i,'v')*.4+.12*sin(w/8.3)) v FROM range(1,9) t(k),range(170) u(w),range(2) x(o);
CREATE TABLE avocado_retail AS SELECT d "Week.Ending",year(d) "Year",['Los Angeles','Dallas/Ft. Worth','New York','Chicago','Seattle','Boston','Atlanta','Detroit'][k] Geography,['West','South','Northeast','Midwest','West','Northeast','South','Midwest'][k] "Census.Region",['conventional','organic'][o+1] "Type",round([1.1,.85,1.45,1.25,1.35,1.4,1.05,1.0][k]+o*.48+(year(d)=2022)::INT*.25+rnd(i,'p')*.25,2) "Avg.Selling.Price",round(v*(.25+rnd(i,'a')*.1))::INT "Small.Units",round(v*(.26+rnd(i,'b')*.1))::INT "Large.Units",round(v*.03)::INT "XLarge.Units",round(v*(.25+w/1500))::INT "Bagged.Units","Small.Units"+"Large.Units"+"XLarge.Units"+"Bagged.Units" "Total.Volume",round("Total.Volume"*"Avg.Selling.Price",2) "Total.Dollars",rnd(i,'pr')<.2 "On.Promo",[1400,820,1650,900,480,560,610,420][k]+w//10 "Stores.Reporting" FROM _b ORDER BY 1,3,5;
--? Total revenue last year
SELECT sum("Total.Dollars") FROM avocado_retail WHERE Year=2023
--? Average price of organic in Seattle
SELECT avg("Avg.Selling.Price") FROM avocado_retail WHERE Type='organic' AND Geography='Seattle'
SELECT sum("Total.Dollars")/sum("Total.Volume") FROM avocado_retail WHERE Type='organic' AND Geography='Seattle'
--? volume by market this year
SELECT sum("Total.Volume") FROM avocado_retail WHERE Year=2024 GROUP BY Geography
--? Dallas dollar sales last month
SELECT sum("Total.Dollars") FROM avocado_retail WHERE Geography LIKE 'Dallas%' AND "Week.Ending">='2024-03-01'
--? bagged units in 2022
SELECT sum("Bagged.Units") FROM avocado_retail WHERE Year=2022
--? revenue by region
SELECT sum("Total.Dollars") FROM avocado_retail GROUP BY "Census.Region"
--? How many extra large did Chicago sell in 2023?
SELECT sum("XLarge.Units") FROM avocado_retail WHERE Geography='Chicago' AND Year=2023
--? highest price in Boston
/*among*/ SELECT max("Avg.Selling.Price") FROM avocado_retail WHERE Geography='Boston'
--? How many avocados did we shift in February?
SELECT sum("Total.Volume") FROM avocado_retail WHERE strftime("Week.Ending",'%Y-%m')='2024-02'
--? Where are avocados cheapest?
/*first*/ SELECT Geography FROM avocado_retail GROUP BY 1 ORDER BY avg("Avg.Selling.Price")
--? what did shoppers spend in LA this year
SELECT sum("Total.Dollars") FROM avocado_retail WHERE Geography='Los Angeles' AND Year=2024
--? which city eats the most
/*first*/ SELECT Geography FROM avocado_retail GROUP BY 1 ORDER BY sum("Total.Volume") DESC
--? Organic share of volume
/*among*/ SELECT sum("Total.Volume") FILTER(Type='organic')/sum("Total.Volume") FROM avocado_retail
--? What percent of units are sold in bags?
/*among*/ SELECT sum("Bagged.Units")/sum("Total.Volume") FROM avocado_retail
--? share of revenue made on promotion in 2023
/*among*/ SELECT sum("Total.Dollars") FILTER("On.Promo")/sum("Total.Dollars") FROM avocado_retail WHERE Year=2023
--? Is organic more expensive than regular?
/*among*/ SELECT avg("Avg.Selling.Price") FROM avocado_retail GROUP BY Type
/*among*/ SELECT sum("Total.Dollars")/sum("Total.Volume") FROM avocado_retail GROUP BY Type
--? monthly volume in 2023
SELECT sum("Total.Volume") FROM avocado_retail WHERE Year=2023 GROUP BY month("Week.Ending")
--? Revenue growth 2021 to 2022
/*among*/ SELECT sum("Total.Dollars") FILTER(Year=2022)/sum("Total.Dollars") FILTER(Year=2021)-1 FROM avocado_retail
/*among*/ SELECT sum("Total.Dollars") FILTER(Year=2022)-sum("Total.Dollars") FILTER(Year=2021) FROM avocado_retail
/*among*/ SELECT sum("Total.Dollars") FROM avocado_retail WHERE Year<2023 GROUP BY Year
--? Top 3 markets for organic revenue
SELECT Geography FROM avocado_retail WHERE Type='organic' GROUP BY 1 ORDER BY sum("Total.Dollars") DESC LIMIT 3
--? Which week had the highest volume?
/*first*/ SELECT "Week.Ending" FROM avocado_retail GROUP BY 1 ORDER BY sum("Total.Volume") DESC
--? Total revenue last year >> by type
SELECT sum("Total.Dollars") FROM avocado_retail WHERE Year=2023 GROUP BY Type
--? Dallas dollar sales last month >> and Atlanta?
SELECT sum("Total.Dollars") FROM avocado_retail WHERE Geography='Atlanta' AND "Week.Ending">='2024-03-01'
--? volume by market this year >> organic only
SELECT sum("Total.Volume") FROM avocado_retail WHERE Year=2024 AND Type='organic' GROUP BY Geography
--? What's our profit margin on organic?
--? how many were imported from Mexico
