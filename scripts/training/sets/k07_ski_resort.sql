-- today: 2025-04-14
-- offers: false
CREATE TABLE _days AS SELECT row_number() OVER (ORDER BY d) AS i, d::DATE AS d FROM range(DATE '2021-12-01',DATE '2025-04-01',INTERVAL 1 DAY) t(d) WHERE month(d) IN (12,1,2,3);
CREATE TABLE daily_ops AS SELECT d AS date, (year(d)-(month(d)<12)::INT)||'/'||(year(d)-(month(d)<12)::INT-1999) AS season, dayname(d) AS weekday, (rnd(i,'h')<0.18)::INT AS school_holiday, pick(i,'w',['Sunny','Overcast','Snowing','Storm']) AS conditions, CASE WHEN conditions IN ('Snowing','Storm') THEN num(i,'s',3,45) ELSE 0 END AS new_snow_cm, num(i,'b',60,240) AS base_depth_cm, round(-16+rnd(i,'t')*20,1) AS temp_c, CASE WHEN conditions='Storm' THEN num(i,'l',3,9) ELSE num(i,'l',10,14) END AS lifts_open, num(i,'a',500,1500)+(isodow(d)>5)::INT*900+school_holiday*500 AS adult_tickets, num(i,'c',100,450)+school_holiday*400 AS child_tickets, adult_tickets*(62+(year(d)-2021)*3)+child_tickets*34 AS ticket_revenue, num(i,'r',6000,24000) AS rental_revenue, num(i,'f',9000,38000) AS food_revenue, num(i,'e',30,190) AS lessons, num(i,'p',90,170) AS staff_on_duty, floor(rnd(i,'j')**2*7)::INT AS injuries FROM _days;
--? ticket revenue by season
SELECT sum(ticket_revenue) FROM daily_ops GROUP BY season
--? how many lessons did we give last month
SELECT sum(lessons) FROM daily_ops WHERE date>='2025-03-01'
--? child tickets in 2023/24
SELECT sum(child_tickets) FROM daily_ops WHERE season='2023/24'
--? average base depth in February 2025
SELECT avg(base_depth_cm) FROM daily_ops WHERE date BETWEEN '2025-02-01' AND '2025-02-28'
--? how many lifts were open on christmas day 2024
SELECT lifts_open FROM daily_ops WHERE date='2024-12-25'
--? storm days per season
SELECT count(*) FROM daily_ops WHERE conditions='Storm' GROUP BY season
--? average staff on a saturday
SELECT avg(staff_on_duty) FROM daily_ops WHERE weekday='Saturday'
--? rental revenue this season
SELECT sum(rental_revenue) FROM daily_ops WHERE season='2024/25'
--? how many tickets did we sell altogether in January
SELECT sum(adult_tickets+child_tickets) FROM daily_ops WHERE date BETWEEN '2025-01-01' AND '2025-01-31'
--? how cold has it ever got
SELECT min(temp_c) FROM daily_ops
--? how many people got hurt this season
SELECT sum(injuries) FROM daily_ops WHERE season='2024/25'
--? which winter was snowiest
/*first*/ SELECT season FROM daily_ops GROUP BY 1 ORDER BY sum(new_snow_cm) DESC
--? total revenue for 2024/25, everything in
SELECT sum(ticket_revenue+rental_revenue+food_revenue) FROM daily_ops WHERE season='2024/25'
--? how many days was it above freezing
SELECT count(*) FROM daily_ops WHERE temp_c>0
--? what share of tickets are kids
/*among*/ SELECT sum(child_tickets)/sum(adult_tickets+child_tickets) FROM daily_ops
--? food revenue per ticket sold
/*among*/ SELECT sum(food_revenue)/sum(adult_tickets+child_tickets) FROM daily_ops
--? percent of days that were sunny
/*among*/ SELECT avg((conditions='Sunny')::INT) FROM daily_ops
--? injuries per 1000 tickets by season
SELECT 1000*sum(injuries)/sum(adult_tickets+child_tickets) FROM daily_ops GROUP BY season
--? is daily ticket revenue higher in the school holidays
/*among*/ SELECT avg(ticket_revenue) FROM daily_ops GROUP BY school_holiday
--? food sales this season vs last
/*among*/ SELECT sum(food_revenue) FROM daily_ops WHERE season>='2023/24' GROUP BY season
--? do we make more from rentals or food
/*among*/ SELECT sum(rental_revenue),sum(food_revenue) FROM daily_ops
--? our 5 best days for ticket revenue
SELECT date FROM daily_ops ORDER BY ticket_revenue DESC LIMIT 5
--? slowest day of the week
/*first*/ SELECT weekday FROM daily_ops GROUP BY 1 ORDER BY avg(adult_tickets+child_tickets)
/*first*/ SELECT weekday FROM daily_ops GROUP BY 1 ORDER BY avg(ticket_revenue)
--? which season had the most lessons
/*first*/ SELECT season FROM daily_ops GROUP BY 1 ORDER BY sum(lessons) DESC
--? snowfall by month this season
SELECT sum(new_snow_cm) FROM daily_ops WHERE season='2024/25' GROUP BY month(date)
--? adult tickets in 2022/23 >> and the season after
SELECT sum(adult_tickets) FROM daily_ops WHERE season='2023/24'
--? average lifts open >> on storm days?
SELECT avg(lifts_open) FROM daily_ops WHERE conditions='Storm'
--? total food revenue by weekday >> make that the average
SELECT avg(food_revenue) FROM daily_ops GROUP BY weekday
--? how many were snowboarders
--? what's the wage bill this season
