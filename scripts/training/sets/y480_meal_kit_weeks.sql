-- today: 2025-07-02
-- weight: 3
CREATE TABLE weekly_kpis AS SELECT DATE '2021-01-03'+(i*7)::INT AS week_ending, 4000+i*22+num(i,'a',0,200) AS active_customers, num(i,'n',120,330) AS new_customers, num(i,'c',100,300) AS churned_customers, (active_customers*(.6+rnd(i,'b')*.15))::INT AS boxes_shipped, (boxes_shipped*(.01+rnd(i,'l')*.05))::INT AS boxes_late, round(boxes_shipped*(58+rnd(i,'g')*8),2) AS gross_rev, round(gross_rev*(.04+rnd(i,'d')*.07),2) AS discounts, round(gross_rev-discounts,2) AS net_rev, round(gross_rev*(.3+rnd(i,'f')*.06),2) AS food_cost, round(boxes_shipped*(7+rnd(i,'s')*2),2) AS shipping_cost, num(i,'m',9000,26000) AS mktg_spend, num(i,'t',90,400) AS support_tickets, num(i,'w',150,800) AS waste_kg, num(i,'np',28,62) AS nps, CASE WHEN rnd(i,'p')<.25 THEN 'Y' ELSE 'N' END AS promo_week FROM range(235) t(i);
--? Net revenue last month
SELECT sum(net_rev) FROM weekly_kpis WHERE (year(week_ending)=2025 AND month(week_ending)=06)
--? Net revenue last month >> and gross?
SELECT sum(gross_rev) FROM weekly_kpis WHERE (year(week_ending)=2025 AND month(week_ending)=06)
--? How many boxes did we ship in 2024?
SELECT sum(boxes_shipped) FROM weekly_kpis WHERE year(week_ending)=2024
--? How many boxes did we ship in 2024? >> by quarter
SELECT sum(boxes_shipped) FROM weekly_kpis WHERE year(week_ending)=2024 GROUP BY date_trunc('quarter',week_ending)
--? How many active customers do we have?
SELECT arg_max(active_customers,week_ending) FROM weekly_kpis
--? marketing spend this year
SELECT sum(mktg_spend) FROM weekly_kpis WHERE year(week_ending)=2025
--? marketing spend this year >> only promo weeks
SELECT sum(mktg_spend) FROM weekly_kpis WHERE year(week_ending)=2025 AND promo_week='Y'
--? Average NPS in 2024
SELECT avg(nps) FROM weekly_kpis WHERE year(week_ending)=2024
--? Average NPS in 2024 >> and so far this year?
SELECT avg(nps) FROM weekly_kpis WHERE year(week_ending)=2025
--? support tickets in May
SELECT sum(support_tickets) FROM weekly_kpis WHERE (year(week_ending)=2025 AND month(week_ending)=05)
--? New customers last week
SELECT arg_max(new_customers,week_ending) FROM weekly_kpis
--? Discounts given in Q1
SELECT sum(discounts) FROM weekly_kpis WHERE (year(week_ending)=2025 AND quarter(week_ending)=1)
--? Discounts given in Q1 >> how about Q2
SELECT sum(discounts) FROM weekly_kpis WHERE (year(week_ending)=2025 AND quarter(week_ending)=2)
--? How much did we throw away last year?
SELECT sum(waste_kg) FROM weekly_kpis WHERE year(week_ending)=2024
--? what's our CAC this year
SELECT sum(mktg_spend)/sum(new_customers) FROM weekly_kpis WHERE year(week_ending)=2025
--? What percent of boxes were late this year?
/*among*/ SELECT sum(boxes_late)/sum(boxes_shipped) FROM weekly_kpis WHERE year(week_ending)=2025
--? Food cost as a share of net revenue
/*among*/ SELECT sum(food_cost)/sum(net_rev) FROM weekly_kpis
--? shipping cost per box by year
SELECT sum(shipping_cost)/sum(boxes_shipped) FROM weekly_kpis GROUP BY year(week_ending)
--? Net revenue per box in June
/*among*/ SELECT sum(net_rev)/sum(boxes_shipped) FROM weekly_kpis WHERE (year(week_ending)=2025 AND month(week_ending)=06)
--? Net revenue by year
SELECT sum(net_rev) FROM weekly_kpis GROUP BY year(week_ending)
--? Growth in boxes shipped 2023 to 2024
/*among*/ SELECT (SELECT sum(boxes_shipped) FROM weekly_kpis WHERE year(week_ending)=2023) UNION ALL SELECT (SELECT sum(boxes_shipped) FROM weekly_kpis WHERE year(week_ending)=2024)
/*among*/ SELECT (SELECT sum(boxes_shipped) FROM weekly_kpis WHERE year(week_ending)=2024)-(SELECT sum(boxes_shipped) FROM weekly_kpis WHERE year(week_ending)=2023)
/*among*/ SELECT (SELECT sum(boxes_shipped) FROM weekly_kpis WHERE year(week_ending)=2024)/(SELECT sum(boxes_shipped) FROM weekly_kpis WHERE year(week_ending)=2023)-1
--? Do promo weeks bring more new customers on average?
/*among*/ SELECT avg(new_customers) FROM weekly_kpis GROUP BY promo_week
--? new vs churned customers this year
/*among*/ SELECT sum(new_customers),sum(churned_customers) FROM weekly_kpis WHERE year(week_ending)=2025
/*among*/ SELECT sum(new_customers-churned_customers) FROM weekly_kpis WHERE year(week_ending)=2025
--? Which week had the highest net revenue?
/*first*/ SELECT week_ending FROM weekly_kpis GROUP BY week_ending ORDER BY sum(net_rev) DESC NULLS LAST LIMIT 1
--? Which week had the highest net revenue? >> in 2023?
/*first*/ SELECT week_ending FROM weekly_kpis WHERE year(week_ending)=2023 GROUP BY week_ending ORDER BY sum(net_rev) DESC NULLS LAST LIMIT 1
--? Which year did we spend most on marketing?
/*first*/ SELECT year(week_ending) FROM weekly_kpis GROUP BY year(week_ending) ORDER BY sum(mktg_spend) DESC NULLS LAST LIMIT 1
--? 3 worst weeks for late boxes
SELECT week_ending FROM weekly_kpis GROUP BY week_ending ORDER BY sum(boxes_late) DESC NULLS LAST LIMIT 3
SELECT week_ending FROM weekly_kpis GROUP BY week_ending ORDER BY sum(boxes_late)/sum(boxes_shipped) DESC NULLS LAST LIMIT 3
--? Year with the lowest average NPS
/*first*/ SELECT year(week_ending) FROM weekly_kpis GROUP BY year(week_ending) ORDER BY avg(nps) ASC NULLS LAST LIMIT 1
--? What's our most popular recipe?
--? revenue by state
