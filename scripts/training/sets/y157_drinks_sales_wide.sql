-- today: 2025-01-10
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE unit_sales_2024 AS WITH a AS (SELECT p,r,c,p*100+r*10+c k, list_transform(range(1,13), lambda m: round((60+rnd(p,'p')*400)*(0.5+rnd(p*100+r*10+c,'b'))*(1.5-abs(m-7)*0.1)*(0.8+rnd(p*10000+r*1000+c*100+m,'m')*0.4))::INT) v FROM range(1,15) t(p), range(1,6) u(r), range(1,4) w(c))
SELECT ['Cola','Diet Cola','Lemonade','Ginger Ale','Orange Juice','Apple Juice','Mango Juice','Still Water','Sparkling Water','Iced Tea','Green Tea','Cold Brew','Oat Latte','Tonic'][p] Product, ['Soda','Soda','Soda','Soda','Juice','Juice','Juice','Water','Water','Tea','Tea','Coffee','Coffee','Soda'][p] Category, ['Northeast','Southeast','Midwest','Southwest','Pacific'][r] Region, ['Grocery','Convenience','Online'][c] Channel, [14,14,16,17,26,23,29,8,11,19,21,38,42,18][p]+[0,2,1][c] "Price per Unit", v[1] Jan,v[2] Feb,v[3] Mar,v[4] Apr,v[5] May,v[6] Jun,v[7] Jul,v[8] Aug,v[9] Sep,v[10] Oct,v[11] Nov,v[12] "Dec", list_sum(v)::INT "Total Units", round(list_sum(v)*(0.88+rnd(r,'t')*0.16+rnd(k,'t')*0.1),-1)::INT "Target Units" FROM a ORDER BY k;
--? How many units did we sell in 2024?
SELECT sum("Total Units") FROM unit_sales_2024
--? units sold in March
SELECT sum(Mar) FROM unit_sales_2024
--? Revenue by region
SELECT sum("Total Units"*"Price per Unit") FROM unit_sales_2024 GROUP BY Region
--? How many units of lemonade did we sell last month?
SELECT sum("Dec") FROM unit_sales_2024 WHERE Product='Lemonade'
--? Q1 units by channel
SELECT sum(Jan+Feb+Mar) FROM unit_sales_2024 GROUP BY Channel
--? How many different products do we sell?
SELECT count(DISTINCT Product) FROM unit_sales_2024
--? July revenue
SELECT sum(Jul*"Price per Unit") FROM unit_sales_2024
--? What was our top line for the year?
SELECT sum("Total Units"*"Price per Unit") FROM unit_sales_2024
--? how much volume did we shift over the summer, June to August
SELECT sum(Jun+Jul+Aug) FROM unit_sales_2024
--? Which territories fell short of quota?
SELECT Region FROM unit_sales_2024 GROUP BY 1 HAVING sum("Total Units")<sum("Target Units")
--? What's our biggest money maker?
/*first*/ SELECT Product FROM unit_sales_2024 GROUP BY 1 ORDER BY sum("Total Units"*"Price per Unit") DESC
--? how much money did e-commerce bring in
SELECT sum("Total Units"*"Price per Unit") FROM unit_sales_2024 WHERE Channel='Online'
--? What share of units is juice?
/*among*/ SELECT sum("Total Units") FILTER(Category='Juice')/sum("Total Units") FROM unit_sales_2024
--? percent of target achieved by category
SELECT sum("Total Units")/sum("Target Units") FROM unit_sales_2024 GROUP BY Category
--? What percent of revenue comes from grocery?
/*among*/ SELECT sum("Total Units"*"Price per Unit") FILTER(Channel='Grocery')/sum("Total Units"*"Price per Unit") FROM unit_sales_2024
--? Units by month
SELECT sum(u) FROM (UNPIVOT unit_sales_2024 ON Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,"Dec" INTO NAME m VALUE u) GROUP BY m
SELECT sum(Jan),sum(Feb),sum(Mar),sum(Apr),sum(May),sum(Jun),sum(Jul),sum(Aug),sum(Sep),sum(Oct),sum(Nov),sum("Dec") FROM unit_sales_2024
--? Did we sell more units in December than November?
/*among*/ SELECT sum(Nov),sum("Dec") FROM unit_sales_2024
/*among*/ SELECT sum("Dec"-Nov) FROM unit_sales_2024
--? Iced tea vs green tea revenue
/*among*/ SELECT sum("Total Units"*"Price per Unit") FROM unit_sales_2024 WHERE Category='Tea' GROUP BY Product
--? Top 5 products by units
SELECT Product FROM unit_sales_2024 GROUP BY 1 ORDER BY sum("Total Units") DESC LIMIT 5
SELECT Product,sum("Total Units") FROM unit_sales_2024 GROUP BY 1 ORDER BY sum("Total Units") DESC LIMIT 5
--? Which month had the highest volume?
/*first*/ SELECT m FROM (UNPIVOT unit_sales_2024 ON Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,"Dec" INTO NAME m VALUE u) GROUP BY 1 ORDER BY sum(u) DESC
/*among*/ SELECT sum(u) FROM (UNPIVOT unit_sales_2024 ON Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,"Dec" INTO NAME m VALUE u) GROUP BY m ORDER BY 1 DESC LIMIT 1
--? units sold in March >> and April?
SELECT sum(Apr) FROM unit_sales_2024
--? Revenue by region >> coffee only
SELECT sum("Total Units"*"Price per Unit") FROM unit_sales_2024 WHERE Category='Coffee' GROUP BY Region
--? How many units did we sell in 2024? >> by category
SELECT sum("Total Units") FROM unit_sales_2024 GROUP BY Category
--? How did sales compare with 2023?
--? What's our margin on cold brew?
