-- today: 2025-06-03
CREATE TABLE practice_kpis AS SELECT DATE '2024-01-01'+d::INT "Trading Date", 101+s "Store No", ['Harrogate','York','Leeds Central','Skipton','Wakefield'][s+1] "Store", num(d*5+s,'a',18,30)+[4,8,14,0,2][s+1] "Appts Booked", num(d*5+s,'b',0,3+s%3) "FTA", "Appts Booked"-FTA "Eye Tests", floor("Eye Tests"*(0.4+rnd(d*5+s,'c')*0.35))::INT "Specs Orders", round("Specs Orders"*(130+rnd(d*5+s,'e')*90),2) "Specs Sales £", round(80+rnd(d*5+s,'f')*420,2) "Contact Lens Sales £", "Eye Tests"*25 "Test Fees £", round("Specs Sales £"+"Contact Lens Sales £"+"Test Fees £",2) "Total Sales £", [3200,3900,4500,2900,3000][s+1] "Target £", if(rnd(d*5+s,'g')<0.25,num(d*5+s,'h',30,260),0) "Refunds £", num(d*5+s,'i',0,2) "Remakes", num(d*5+s,'j',70,220) "Door Count", if(rnd(d*5+s,'k')<0.2,'Y','N') "Locum" FROM range(517) a(d), range(5) b(s) WHERE dayofweek(DATE '2024-01-01'+d::INT)<>0;
--? sales last month
SELECT sum("Total Sales £") FROM practice_kpis WHERE "Trading Date">='2025-05-01'
--? How many eye tests has York done this year?
SELECT sum("Eye Tests") FROM practice_kpis WHERE Store='York' AND year("Trading Date")=2025
--? Contact lens sales by store
SELECT sum("Contact Lens Sales £") FROM practice_kpis GROUP BY Store
--? refunds in April
SELECT sum("Refunds £") FROM practice_kpis WHERE strftime("Trading Date",'%Y-%m')='2025-04'
--? Average daily sales at Skipton
SELECT avg("Total Sales £") FROM practice_kpis WHERE Store='Skipton'
--? total remakes 2024
SELECT sum(Remakes) FROM practice_kpis WHERE year("Trading Date")=2024
--? How many days did Harrogate use a locum?
SELECT count(*) FROM practice_kpis WHERE Store='Harrogate' AND Locum='Y'
--? how many no-shows did we have last month
SELECT sum(FTA) FROM practice_kpis WHERE "Trading Date">='2025-05-01'
--? footfall by branch this year
SELECT sum("Door Count") FROM practice_kpis WHERE year("Trading Date")=2025 GROUP BY Store
--? What did we take on glasses in March 2025?
SELECT sum("Specs Sales £") FROM practice_kpis WHERE strftime("Trading Date",'%Y-%m')='2025-03'
--? how much money did we give back to customers this year
SELECT sum("Refunds £") FROM practice_kpis WHERE year("Trading Date")=2025
--? Which shop gets the most people walking in?
/*first*/ SELECT Store FROM practice_kpis GROUP BY 1 ORDER BY sum("Door Count") DESC
--? FTA rate
/*among*/ SELECT sum(FTA)/sum("Appts Booked") FROM practice_kpis
--? sales as a % of target by store
SELECT sum("Total Sales £")/sum("Target £") FROM practice_kpis GROUP BY Store
--? What share of sales is contact lenses?
/*among*/ SELECT sum("Contact Lens Sales £")/sum("Total Sales £") FROM practice_kpis
--? monthly sales trend this year
SELECT sum("Total Sales £") FROM practice_kpis WHERE year("Trading Date")=2025 GROUP BY month("Trading Date")
--? Did Wakefield hit target last month?
/*among*/ SELECT sum("Total Sales £"),sum("Target £") FROM practice_kpis WHERE Store='Wakefield' AND "Trading Date">='2025-05-01'
/*among*/ SELECT sum("Total Sales £")-sum("Target £") FROM practice_kpis WHERE Store='Wakefield' AND "Trading Date">='2025-05-01'
/*among*/ SELECT sum("Total Sales £")/sum("Target £") FROM practice_kpis WHERE Store='Wakefield' AND "Trading Date">='2025-05-01'
--? York vs Harrogate specs orders in 2024
/*among*/ SELECT sum("Specs Orders") FROM practice_kpis WHERE Store IN ('York','Harrogate') AND year("Trading Date")=2024 GROUP BY Store
--? What was our best day ever for sales?
/*first*/ SELECT "Trading Date" FROM practice_kpis GROUP BY 1 ORDER BY sum("Total Sales £") DESC
--? store with the lowest sales this year
/*first*/ SELECT Store FROM practice_kpis WHERE year("Trading Date")=2025 GROUP BY 1 ORDER BY sum("Total Sales £")
--? sales last month >> by store
SELECT sum("Total Sales £") FROM practice_kpis WHERE "Trading Date">='2025-05-01' GROUP BY Store
--? How many eye tests has York done this year? >> and across all stores?
SELECT sum("Eye Tests") FROM practice_kpis WHERE year("Trading Date")=2025
--? total remakes 2024 >> just Leeds
SELECT sum(Remakes) FROM practice_kpis WHERE year("Trading Date")=2024 AND Store='Leeds Central'
--? Which optometrist does the most tests?
--? sunglasses sales last month
