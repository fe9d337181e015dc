-- today: 2025-04-02
CREATE TABLE weekly AS SELECT DATE '2023-04-03'+(7*(i//10))::INT "Week Starting", ['Organic Search','Paid Search','Email','Social','Affiliates'][i%5+1] "Channel", ['Mobile','Desktop'][(i//5)%2+1] "Device", num(i,'v',1500,3000)*[4,3,1,2,1][i%5+1]+i "Visits", round("Visits"*(0.3+rnd(i,'b')*0.2))::INT "Bounces", round("Visits"*(0.06+rnd(i,'c')*0.04)*[1,1.1,1.7,0.6,0.9][i%5+1])::INT "Carts Created", round("Carts Created"*(0.25+rnd(i,'o')*0.1+if("Device"='Desktop',0.08,0)))::INT "Orders", round("Orders"*(0.2+rnd(i,'n')*0.3))::INT "First-Time Buyers", round("Orders"*(52+rnd(i,'r')*25),2) "Revenue (USD)", round("Revenue (USD)"*rnd(i,'f')*0.09,2) "Refunds (USD)", round("Visits"*[0,0.5,0.04,0.35,0.2][i%5+1]*(0.8+rnd(i,'s')*0.4),2) "Ad Spend (USD)" FROM range(1040) t(i);
--? Revenue by channel
SELECT sum("Revenue (USD)") FROM weekly GROUP BY Channel
--? how many orders in March
SELECT sum(Orders) FROM weekly WHERE "Week Starting">='2025-03-01'
--? Ad spend this year
SELECT sum("Ad Spend (USD)") FROM weekly WHERE year("Week Starting")=2025
--? mobile visits in 2024
SELECT sum(Visits) FROM weekly WHERE Device='Mobile' AND year("Week Starting")=2024
--? Total refunds last month
SELECT sum("Refunds (USD)") FROM weekly WHERE "Week Starting">='2025-03-01'
--? email orders by device
SELECT sum(Orders) FROM weekly WHERE Channel='Email' GROUP BY Device
--? What's our average weekly revenue?
SELECT sum("Revenue (USD)")/count(DISTINCT "Week Starting") FROM weekly
--? Where does most of our traffic come from?
/*first*/ SELECT Channel FROM weekly GROUP BY 1 ORDER BY sum(Visits) DESC
--? how many new customers did we win last year
SELECT sum("First-Time Buyers") FROM weekly WHERE year("Week Starting")=2024
--? ROAS on paid search
SELECT sum("Revenue (USD)")/sum("Ad Spend (USD)") FROM weekly WHERE Channel='Paid Search'
--? How much did we sell on phones?
SELECT sum("Revenue (USD)") FROM weekly WHERE Device='Mobile'
--? how many baskets were abandoned
SELECT sum("Carts Created"-Orders) FROM weekly
--? Conversion rate by channel
SELECT sum(Orders)/sum(Visits) FROM weekly GROUP BY Channel
--? bounce rate on desktop
/*among*/ SELECT sum(Bounces)/sum(Visits) FROM weekly WHERE Device='Desktop'
--? Refunds as a percent of revenue
/*among*/ SELECT sum("Refunds (USD)")/sum("Revenue (USD)") FROM weekly
--? monthly revenue trend for 2024
SELECT sum("Revenue (USD)") FROM weekly WHERE year("Week Starting")=2024 GROUP BY month("Week Starting")
--? Orders in Q1 2025 vs Q1 2024
/*among*/ SELECT sum(Orders) FROM weekly WHERE quarter("Week Starting")=1 GROUP BY year("Week Starting")
--? Do we spend more on social or affiliates?
/*among*/ SELECT sum("Ad Spend (USD)") FROM weekly WHERE Channel IN ('Social','Affiliates') GROUP BY Channel
/*first*/ SELECT Channel FROM weekly WHERE Channel IN ('Social','Affiliates') GROUP BY 1 ORDER BY sum("Ad Spend (USD)") DESC
--? Which week had the highest revenue?
/*first*/ SELECT "Week Starting" FROM weekly GROUP BY 1 ORDER BY sum("Revenue (USD)") DESC
--? top 2 channels by orders this year
SELECT Channel FROM weekly WHERE year("Week Starting")=2025 GROUP BY 1 ORDER BY sum(Orders) DESC LIMIT 2
--? Revenue by channel >> now orders
SELECT sum(Orders) FROM weekly GROUP BY Channel
--? Ad spend this year >> excluding social
SELECT sum("Ad Spend (USD)") FROM weekly WHERE year("Week Starting")=2025 AND Channel<>'Social'
--? mobile visits in 2024 >> desktop?
SELECT sum(Visits) FROM weekly WHERE Device='Desktop' AND year("Week Starting")=2024
--? revenue by country
--? What's the average time on site?
