-- today: 2024-05-06
CREATE TABLE tips AS FROM rdataset('reshape2/tips');
--? Total tips
SELECT sum(tip) FROM tips
--? What's the average bill at dinner?
SELECT avg(total_bill) FROM tips WHERE time='Dinner'
--? number of bills by day
SELECT count(*) FROM tips GROUP BY day
--? How many bills were over $30?
SELECT count(*) FROM tips WHERE total_bill>30
--? average tip on Saturday
SELECT avg(tip) FROM tips WHERE day='Sat'
--? Average party size at lunch
SELECT avg(size) FROM tips WHERE time='Lunch'
--? how many smoker tables on Friday
SELECT count(*) FROM tips WHERE smoker='Yes' AND day='Fri'
--? How many covers did we do?
SELECT sum(size) FROM tips
--? what did we take over the weekend?
SELECT sum(total_bill) FROM tips WHERE day IN ('Sat','Sun')
/*among*/ SELECT sum(total_bill) FROM tips WHERE day IN ('Sat','Sun') GROUP BY day
--? spend per head
SELECT sum(total_bill)/sum(size) FROM tips
SELECT avg(total_bill/size) FROM tips
--? How many people ate alone?
SELECT count(*) FROM tips WHERE size=1
--? biggest gratuity anyone left us
/*first*/ SELECT max(tip) FROM tips
--? Tips as a percent of the bill
/*among*/ SELECT sum(tip)/sum(total_bill) FROM tips
/*among*/ SELECT avg(tip/total_bill) FROM tips
--? What share of sales comes from lunch?
/*among*/ SELECT sum(total_bill) FILTER(time='Lunch')/sum(total_bill) FROM tips
--? percentage of parties with 4 or more people
/*among*/ SELECT avg((size>=4)::INT) FROM tips
--? Do men tip more than women?
/*among*/ SELECT avg(tip) FROM tips GROUP BY sex
/*among*/ SELECT avg(tip/total_bill) FROM tips GROUP BY sex
/*among*/ SELECT sum(tip)/sum(total_bill) FROM tips GROUP BY sex
--? smokers vs non smokers average bill
/*among*/ SELECT avg(total_bill) FROM tips GROUP BY smoker
--? Saturday against Sunday total tips
/*among*/ SELECT sum(tip) FROM tips WHERE day IN ('Sat','Sun') GROUP BY day
--? Which day has the highest average bill?
/*first*/ SELECT day FROM tips GROUP BY 1 ORDER BY avg(total_bill) DESC
--? 5 largest bills
SELECT total_bill FROM tips ORDER BY 1 DESC LIMIT 5
--? Total tips >> by day
SELECT sum(tip) FROM tips GROUP BY day
--? What's the average bill at dinner? >> and lunch?
SELECT avg(total_bill) FROM tips WHERE time='Lunch'
--? average tip on Saturday >> just tables of two
SELECT avg(tip) FROM tips WHERE day='Sat' AND size=2
--? Which waiter gets the best tips?
--? how many paid by card
