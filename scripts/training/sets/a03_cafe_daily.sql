-- today: 2024-07-02
-- offers: false
CREATE TABLE cafe_daily AS SELECT DATE '2023-07-01'+(i//4)::INT AS tradingDate, ['Harbour St','Old Town','University','Station Kiosk'][1+i%4] AS site, pick(i//4,'w',['Cloudy','Sunny','Rain','Windy']) AS weather,
  pick(i,'m',['Priya','Tom','Sofia','Marcus','Lena']) AS shiftLead, num(i,'c',90,260)+[70,30,45,0][1+i%4] AS covers, round(covers*(3.2+rnd(i,'d')*1.5),2) AS drinkSales, round(covers*(1.8+rnd(i,'f')*2.6),2) AS foodSales,
  round(drinkSales+foodSales,2) AS netSales, num(i,'t',26,34)*50 AS salesTarget, round(netSales*rnd(i,'p')*0.06,2) AS tips, num(i,'h',18,38) AS labourHrs, round(labourHrs*(13+rnd(i,'l')*3),2) AS labourCost,
  round(rnd(i,'ws')*60,2) AS wasteValue, CASE WHEN rnd(i,'v')<0.3 THEN round(rnd(i,'vv')*30-18,2) ELSE 0 END AS tillVariance, CASE WHEN rnd(i//4,'pr')<0.18 THEN 'Y' ELSE 'N' END AS promoDay FROM range(0,1464) t(i);
--? june sales per site
SELECT sum(netSales) FROM cafe_daily WHERE tradingDate>='2024-06-01' GROUP BY site
--? avg daily covers at old town
SELECT avg(covers) FROM cafe_daily WHERE site='Old Town'
--? tips ytd
SELECT sum(tips) FROM cafe_daily WHERE year(tradingDate)=2024
--? who was running harbour st on 14 feb 2024
SELECT shiftLead FROM cafe_daily WHERE site='Harbour St' AND tradingDate='2024-02-14'
--? labour hours by site for Q1 2024
SELECT sum(labourHrs) FROM cafe_daily WHERE tradingDate BETWEEN '2024-01-01' AND '2024-03-31' GROUP BY site
--? food sales in december
SELECT sum(foodSales) FROM cafe_daily WHERE month(tradingDate)=12
--? how many days did the kiosk do over 1500
SELECT count(*) FROM cafe_daily WHERE site='Station Kiosk' AND netSales>1500
--? how many promo days have we run
SELECT count(DISTINCT tradingDate) FROM cafe_daily WHERE promoDay='Y'
--? how much did we throw away last month
SELECT sum(wasteValue) FROM cafe_daily WHERE tradingDate>='2024-06-01'
--? how many customers did we serve in may
SELECT sum(covers) FROM cafe_daily WHERE month(tradingDate)=5
--? wage bill for the uni cafe
SELECT sum(labourCost) FROM cafe_daily WHERE site='University'
--? how many times was the till short
SELECT count(*) FROM cafe_daily WHERE tillVariance<0
--? which cafe is busiest
/*first*/ SELECT site FROM cafe_daily GROUP BY 1 ORDER BY sum(covers) DESC
--? how many days did each site miss target
SELECT count(*) FROM cafe_daily WHERE netSales<salesTarget GROUP BY site
--? labour as % of sales
/*among*/ SELECT sum(labourCost)/sum(netSales) FROM cafe_daily
--? spend per head by site
SELECT sum(netSales)/sum(covers) FROM cafe_daily GROUP BY site
SELECT avg(netSales/covers) FROM cafe_daily GROUP BY site
--? how much of our turnover is drinks, percentage wise
/*among*/ SELECT sum(drinkSales)/sum(netSales) FROM cafe_daily
--? sales per labour hour at Harbour St
SELECT sum(netSales)/sum(labourHrs) FROM cafe_daily WHERE site='Harbour St'
--? do we sell less on rainy days than sunny ones?
/*among*/ SELECT avg(netSales) FROM cafe_daily WHERE weather IN ('Rain','Sunny') GROUP BY weather
/*among*/ SELECT sum(netSales)/count(DISTINCT tradingDate) FROM cafe_daily WHERE weather IN ('Rain','Sunny') GROUP BY weather
--? actual vs target for june
/*among*/ SELECT sum(netSales), sum(salesTarget) FROM cafe_daily WHERE tradingDate>='2024-06-01'
--? average covers weekend vs weekday
/*among*/ SELECT avg(covers) FROM cafe_daily GROUP BY isodow(tradingDate)>5
/*among*/ SELECT sum(covers)/count(DISTINCT tradingDate) FROM cafe_daily GROUP BY isodow(tradingDate)>5
--? best day of the week for sales
/*first*/ SELECT dayname(tradingDate) FROM cafe_daily GROUP BY 1 ORDER BY avg(netSales) DESC
/*first*/ SELECT dayname(tradingDate) FROM cafe_daily GROUP BY 1 ORDER BY sum(netSales) DESC
--? which shift lead wastes the most per shift
/*first*/ SELECT shiftLead FROM cafe_daily GROUP BY 1 ORDER BY avg(wasteValue) DESC
--? old town's 5 worst dates by sales
SELECT tradingDate FROM cafe_daily WHERE site='Old Town' ORDER BY netSales LIMIT 5
--? show me waste month by month
SELECT sum(wasteValue) FROM cafe_daily GROUP BY month(tradingDate)
--? drink sales at the kiosk in april >> and food
SELECT sum(foodSales) FROM cafe_daily WHERE site='Station Kiosk' AND month(tradingDate)=4
--? total tips by shift lead >> average instead
SELECT avg(tips) FROM cafe_daily GROUP BY shiftLead
--? net sales last month >> and the month before?
SELECT sum(netSales) FROM cafe_daily WHERE month(tradingDate)=5
--? how many flat whites did we sell in june
--? which site pays the highest rent
