-- today: 2024-10-02
-- weight: 3
CREATE TABLE daily_figures AS SELECT DATE '2023-01-01'+k::INT AS "Trading Day", strftime("Trading Day",'%a') AS DoW, ['Camden','Hackney','Brixton','Ealing'][s] AS Shop, (num(j,'w',50,95)*[1.2,1,1.35,.8][s]*(1+k/4000)*CASE WHEN DoW IN ('Sat','Sun') THEN 1.4 ELSE 1 END)::INT AS "Washer Cycles", ("Washer Cycles"*(.55+.3*rnd(j,'y')))::INT AS "Dryer Cycles", num(j,'o',2,22) AS "Service Wash Orders", round("Washer Cycles"*5.5+"Dryer Cycles"*2.4,2) AS "Self Serve £", "Service Wash Orders"*num(j,'p',14,20) AS "Service Wash £", num(j,'dc',0,180) AS "Dry Cleaning £", round("Self Serve £"+"Service Wash £"+"Dry Cleaning £",2) AS "Total Takings £", CASE WHEN rnd(j,'r')<.2 THEN num(j,'rf',4,30) ELSE 0 END AS "Refunds £", round("Washer Cycles"*1.1+"Dryer Cycles"*3.6+num(j,'e',10,30),1) AS "Elec kWh", "Washer Cycles"*num(j,'l',58,70) AS "Water (L)", num(j,'h',12,24)/2 AS "Staff Hrs", pick(j,'m',[0,0,0,1,2]) AS "Machines Out Of Order", pick(k,'we',['Dry','Rain']) AS Weather FROM (SELECT k,s,k*4+s j FROM range(639) a(k),range(1,5) b(s));
--? What did we take last month?
SELECT sum("Total Takings £") FROM daily_figures WHERE strftime("Trading Day",'%Y-%m')='2024-09'
--? takings by shop this year
SELECT sum("Total Takings £") FROM daily_figures WHERE year("Trading Day")=2024 GROUP BY Shop
--? Dry cleaning income in 2023
SELECT sum("Dry Cleaning £") FROM daily_figures WHERE year("Trading Day")=2023
--? How many service washes did Hackney do in August?
SELECT sum("Service Wash Orders") FROM daily_figures WHERE Shop='Hackney' AND strftime("Trading Day",'%Y-%m')='2024-08'
--? average daily takings at Ealing
SELECT avg("Total Takings £") FROM daily_figures WHERE Shop='Ealing'
--? refunds this year
SELECT sum("Refunds £") FROM daily_figures WHERE year("Trading Day")=2024
--? Water used in July
SELECT sum("Water (L)") FROM daily_figures WHERE strftime("Trading Day",'%Y-%m')='2024-07'
--? Staff hours by shop last month
SELECT sum("Staff Hrs") FROM daily_figures WHERE strftime("Trading Day",'%Y-%m')='2024-09' GROUP BY Shop
--? How many dryer cycles on 14 September?
SELECT sum("Dryer Cycles") FROM daily_figures WHERE "Trading Day"='2024-09-14'
--? Camden self serve revenue Q2
SELECT sum("Self Serve £") FROM daily_figures WHERE Shop='Camden' AND year("Trading Day")=2024 AND quarter("Trading Day")=2
--? How many days did Brixton take over £1,200?
SELECT count(*) FROM daily_figures WHERE Shop='Brixton' AND "Total Takings £">1200
--? Which branch guzzles the most power?
/*first*/ SELECT Shop FROM daily_figures GROUP BY Shop ORDER BY sum("Elec kWh") DESC LIMIT 1
--? how much did we hand back to customers in June?
SELECT sum("Refunds £") FROM daily_figures WHERE strftime("Trading Day",'%Y-%m')='2024-06'
--? What share of takings is dry cleaning?
/*among*/ SELECT sum("Dry Cleaning £")/sum("Total Takings £") FROM daily_figures
--? takings per staff hour by shop
SELECT sum("Total Takings £")/sum("Staff Hrs") FROM daily_figures GROUP BY Shop
SELECT avg("Total Takings £"/"Staff Hrs") FROM daily_figures GROUP BY Shop
--? Litres of water per washer cycle
/*among*/ SELECT sum("Water (L)")/sum("Washer Cycles") FROM daily_figures
/*among*/ SELECT avg("Water (L)"/"Washer Cycles") FROM daily_figures
--? What percent of this year's takings came from Camden?
/*among*/ SELECT (SELECT sum("Total Takings £") FROM daily_figures WHERE year("Trading Day")=2024 AND Shop='Camden')/(SELECT sum("Total Takings £") FROM daily_figures WHERE year("Trading Day")=2024)
--? monthly takings this year
SELECT sum("Total Takings £") FROM daily_figures WHERE year("Trading Day")=2024 GROUP BY date_trunc('month',"Trading Day")
--? Do we take more on rainy days?
/*among*/ SELECT (SELECT avg("Total Takings £") FROM daily_figures WHERE Weather='Rain'), (SELECT avg("Total Takings £") FROM daily_figures WHERE Weather='Dry')
/*among*/ SELECT (SELECT avg("Total Takings £") FROM daily_figures WHERE Weather='Rain')-(SELECT avg("Total Takings £") FROM daily_figures WHERE Weather='Dry')
/*among*/ SELECT (SELECT sum("Total Takings £")/count(DISTINCT "Trading Day") FROM daily_figures WHERE Weather='Rain'), (SELECT sum("Total Takings £")/count(DISTINCT "Trading Day") FROM daily_figures WHERE Weather='Dry')
/*among*/ SELECT (SELECT sum("Total Takings £")/count(DISTINCT "Trading Day") FROM daily_figures WHERE Weather='Rain')-(SELECT sum("Total Takings £")/count(DISTINCT "Trading Day") FROM daily_figures WHERE Weather='Dry')
--? Q3 takings vs the same quarter last year
/*among*/ SELECT (SELECT sum("Total Takings £") FROM daily_figures WHERE year("Trading Day")=2024 AND quarter("Trading Day")=3), (SELECT sum("Total Takings £") FROM daily_figures WHERE year("Trading Day")=2023 AND quarter("Trading Day")=3)
/*among*/ SELECT (SELECT sum("Total Takings £") FROM daily_figures WHERE year("Trading Day")=2024 AND quarter("Trading Day")=3)-(SELECT sum("Total Takings £") FROM daily_figures WHERE year("Trading Day")=2023 AND quarter("Trading Day")=3)
/*among*/ SELECT (SELECT sum("Total Takings £") FROM daily_figures WHERE year("Trading Day")=2024 AND quarter("Trading Day")=3)/(SELECT sum("Total Takings £") FROM daily_figures WHERE year("Trading Day")=2023 AND quarter("Trading Day")=3)-1
--? Hackney or Ealing, who had more refunds?
/*among*/ SELECT (SELECT sum("Refunds £") FROM daily_figures WHERE Shop='Hackney'), (SELECT sum("Refunds £") FROM daily_figures WHERE Shop='Ealing')
/*among*/ SELECT (SELECT sum("Refunds £") FROM daily_figures WHERE Shop='Hackney')-(SELECT sum("Refunds £") FROM daily_figures WHERE Shop='Ealing')
--? Best day of the week for takings
/*first*/ SELECT DoW FROM daily_figures GROUP BY DoW ORDER BY sum("Total Takings £") DESC LIMIT 1
/*first*/ SELECT DoW FROM daily_figures GROUP BY DoW ORDER BY avg("Total Takings £") DESC LIMIT 1
--? Which shop has the fewest service wash orders?
/*first*/ SELECT Shop FROM daily_figures GROUP BY Shop ORDER BY sum("Service Wash Orders") LIMIT 1
--? top 3 dates by takings
SELECT "Trading Day" FROM daily_figures GROUP BY "Trading Day" ORDER BY sum("Total Takings £") DESC LIMIT 3
--? Which shop did the most washer cycles in September?
/*first*/ SELECT Shop FROM daily_figures WHERE strftime("Trading Day",'%Y-%m')='2024-09' GROUP BY Shop ORDER BY sum("Washer Cycles") DESC LIMIT 1
--? What did we take last month? >> just weekends
SELECT sum("Total Takings £") FROM daily_figures WHERE strftime("Trading Day",'%Y-%m')='2024-09' AND DoW IN ('Sat','Sun')
--? Dry cleaning income in 2023 >> by shop
SELECT sum("Dry Cleaning £") FROM daily_figures WHERE year("Trading Day")=2023 GROUP BY Shop
--? Water used in July >> and electricity?
SELECT sum("Elec kWh") FROM daily_figures WHERE strftime("Trading Day",'%Y-%m')='2024-07'
--? What's our busiest hour?
--? rent per shop
