-- today: 2025-11-04
-- weight: 3
-- offers: false
CREATE TABLE market_report AS SELECT d AS sale_date, year(d) AS yr, week(d) AS wk, mk AS market, st AS state, cl AS class, round(hd*sz*(0.6+rnd(k,'h')*0.8)*(1-w/900))::INT AS head_offered, round(head_offered*(0.86+rnd(k,'s')*0.14))::INT AS head_sold, round(wt*(0.93+rnd(k,'w')*0.14))::INT AS avg_wt_lb, round(p*(1+w*0.004)*(0.94+rnd(mk,'m')*0.1)*(0.96+rnd(k,'p')*0.08),2) AS avg_price_cwt, round(avg_price_cwt*(0.82+rnd(k,'l')*0.1),2) AS low_price_cwt, round(avg_price_cwt*(1.06+rnd(k,'i')*0.1),2) AS high_price_cwt, round(head_sold*avg_wt_lb*avg_price_cwt/100)::BIGINT AS gross_value_usd, pick(mk||w,'t',['Steady','Higher','Lower']) AS trend, pick(mk||w,'d',['Good','Moderate','Very good','Light']) AS demand, CASE WHEN rnd(mk||w,'c')<0.05 THEN 'Receipts limited by weather' END AS reporter_comment FROM (SELECT *, DATE '2023-01-02'+(w*7+o)::INT d, mk||cl||w k FROM range(0,148) t(w), (VALUES ('Dodge City','Kansas',2,1.3),('Salina','Kansas',3,1.0),('Amarillo','Texas',0,0.8),('Kearney','Nebraska',2,1.1),('El Reno','Oklahoma',1,1.7)) a(mk,st,o,sz), (VALUES ('Steers',900,720,215),('Heifers',700,660,195),('Cows',220,1250,95),('Bulls',40,1750,118)) b(cl,hd,wt,p)) ORDER BY 1,4,6;
--? How many head were sold last month?
SELECT sum(head_sold) FROM market_report WHERE sale_date>='2025-10-01'
--? average steer price this year
SELECT avg(avg_price_cwt) FROM market_report WHERE class='Steers' AND yr=2025
SELECT sum(avg_price_cwt*head_sold)/sum(head_sold) FROM market_report WHERE class='Steers' AND yr=2025
--? Gross value by market in 2024
SELECT sum(gross_value_usd) FROM market_report WHERE yr=2024 GROUP BY market
--? heifers sold in Kansas in September
SELECT sum(head_sold) FROM market_report WHERE class='Heifers' AND state='Kansas' AND strftime(sale_date,'%Y-%m')='2025-09'
SELECT sum(head_sold) FROM market_report WHERE class='Heifers' AND state='Kansas' AND month(sale_date)=9
--? Average weight by class
SELECT avg(avg_wt_lb) FROM market_report GROUP BY class
SELECT sum(avg_wt_lb*head_sold)/sum(head_sold) FROM market_report GROUP BY class
--? head offered at Amarillo this year
SELECT sum(head_offered) FROM market_report WHERE market='Amarillo' AND yr=2025
--? Highest price paid for bulls
SELECT max(high_price_cwt) FROM market_report WHERE class='Bulls'
--? What were cows fetching in October?
SELECT avg(avg_price_cwt) FROM market_report WHERE class='Cows' AND sale_date>='2025-10-01'
SELECT sum(avg_price_cwt*head_sold)/sum(head_sold) FROM market_report WHERE class='Cows' AND sale_date>='2025-10-01'
--? which barn is the busiest?
/*first*/ SELECT market FROM market_report GROUP BY 1 ORDER BY sum(head_sold) DESC
--? How much money changed hands last year?
SELECT sum(gross_value_usd) FROM market_report WHERE yr=2024
--? how many animals didn't find a buyer this year?
SELECT sum(head_offered-head_sold) FROM market_report WHERE yr=2025
--? Where do steers bring the most?
/*first*/ SELECT market FROM market_report WHERE class='Steers' GROUP BY 1 ORDER BY avg(avg_price_cwt) DESC
--? What percent of head offered were sold, by market?
SELECT sum(head_sold)/sum(head_offered) FROM market_report GROUP BY market
--? value per head by class in 2025
SELECT sum(gross_value_usd)/sum(head_sold) FROM market_report WHERE yr=2025 GROUP BY class
--? Oklahoma's share of head sold
/*among*/ SELECT sum(head_sold) FILTER (state='Oklahoma')/sum(head_sold) FROM market_report
--? Heifer prices month by month this year
SELECT avg(avg_price_cwt) FROM market_report WHERE class='Heifers' AND yr=2025 GROUP BY month(sale_date)
SELECT sum(avg_price_cwt*head_sold)/sum(head_sold) FROM market_report WHERE class='Heifers' AND yr=2025 GROUP BY month(sale_date)
--? Were fewer cattle sold in 2024 than 2023?
/*among*/ SELECT sum(head_sold) FROM market_report WHERE yr<2025 GROUP BY yr
/*among*/ SELECT sum(head_sold) FILTER (yr=2024)-sum(head_sold) FILTER (yr=2023) FROM market_report
--? steer vs heifer price last month
/*among*/ SELECT avg(avg_price_cwt) FROM market_report WHERE class IN ('Steers','Heifers') AND sale_date>='2025-10-01' GROUP BY class
/*among*/ SELECT sum(avg_price_cwt*head_sold)/sum(head_sold) FROM market_report WHERE class IN ('Steers','Heifers') AND sale_date>='2025-10-01' GROUP BY class
--? Top 3 markets by gross value this year
SELECT market FROM market_report WHERE yr=2025 GROUP BY 1 ORDER BY sum(gross_value_usd) DESC LIMIT 3
--? Which state sold the fewest cows?
/*first*/ SELECT state FROM market_report WHERE class='Cows' GROUP BY 1 ORDER BY sum(head_sold)
--? How many head were sold last month? >> by class
SELECT sum(head_sold) FROM market_report WHERE sale_date>='2025-10-01' GROUP BY class
--? average steer price this year >> and in 2023?
SELECT avg(avg_price_cwt) FROM market_report WHERE class='Steers' AND yr=2023
SELECT sum(avg_price_cwt*head_sold)/sum(head_sold) FROM market_report WHERE class='Steers' AND yr=2023
--? head offered at Amarillo this year >> what about Kearney
SELECT sum(head_offered) FROM market_report WHERE market='Kearney' AND yr=2025
--? average price by breed
--? What are lambs selling for?
