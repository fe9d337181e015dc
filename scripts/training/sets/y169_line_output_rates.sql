-- today: 2024-07-02
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE production AS SELECT DATE '2024-01-01'+d::INT "Date",if(l<=3,'Toledo','Reno') "Plant",'Line '||l "Line",['Day','Night'][s] "Shift",pick(d*100+l*10+s,'p',['Bracket','Hinge','Housing','Spindle']) "Product",[1200,900,1500,600,1000][l] "Target Units",if(rnd(d*100+l*10+s,'z')<0.35,0,num(d*100+l*10+s,'dt',5,[50,70,45,130,60][l])) "Downtime (min)",round("Target Units"*(1-"Downtime (min)"/480)*(0.9+0.2*rnd(d*100+l*10+s,'u')))::INT "Units Produced",round("Units Produced"*([0.02,0.035,0.015,0.07,0.03][l]+s*0.006)*2*rnd(d*100+l*10+s,'sc'))::INT "Scrap Units","Units Produced"-"Scrap Units" "Good Units",round(100*"Scrap Units"/"Units Produced",2) "Scrap Rate (%)",round(100*least(0.99,0.88*"Good Units"/"Target Units"),1) "OEE (%)",if("Downtime (min)"=0,NULL,pick(d*100+l*10+s,'r',['Changeover','Breakdown','No material','Unknown'])) "Downtime Reason",(rnd(d*100+l*10+s,'i')<0.02)::INT "Safety Incident" FROM range(0,182) t(d),range(1,6) u(l),range(1,3) v(s) ORDER BY d,l,s;
--? How many units did we produce last month?
SELECT sum("Units Produced") FROM production WHERE month(Date)=6
--? downtime by line
SELECT sum("Downtime (min)") FROM production GROUP BY Line
SELECT sum("Downtime (min)")/60 FROM production GROUP BY Line
--? OEE by plant
SELECT avg("OEE (%)") FROM production GROUP BY Plant
--? Scrapped units in March
SELECT sum("Scrap Units") FROM production WHERE month(Date)=3
--? How many safety incidents this year?
SELECT sum("Safety Incident") FROM production
--? good hinges made in Reno
SELECT sum("Good Units") FROM production WHERE Product='Hinge' AND Plant='Reno'
--? Average daily output
SELECT sum("Units Produced")/count(DISTINCT Date) FROM production
SELECT sum("Good Units")/count(DISTINCT Date) FROM production
--? How many hours did we lose to breakdowns?
SELECT sum("Downtime (min)")/60 FROM production WHERE "Downtime Reason"='Breakdown'
--? how many parts went in the bin last month?
SELECT sum("Scrap Units") FROM production WHERE month(Date)=6
--? How many shifts missed their quota in May?
SELECT count(*) FROM production WHERE month(Date)=5 AND "Units Produced"<"Target Units"
SELECT count(*) FROM production WHERE month(Date)=5 AND "Good Units"<"Target Units"
--? which line stands idle the most?
/*first*/ SELECT Line FROM production GROUP BY 1 ORDER BY sum("Downtime (min)") DESC
--? How many shifts ran without a stoppage?
SELECT count(*) FROM production WHERE "Downtime (min)"=0
--? What's our scrap rate?
/*among*/ SELECT sum("Scrap Units")/sum("Units Produced") FROM production
/*among*/ SELECT 100*sum("Scrap Units")/sum("Units Produced") FROM production
--? What percent of target did we hit in June?
/*among*/ SELECT sum("Units Produced")/sum("Target Units") FROM production WHERE month(Date)=6
/*among*/ SELECT sum("Good Units")/sum("Target Units") FROM production WHERE month(Date)=6
--? share of downtime caused by changeovers
/*among*/ SELECT sum("Downtime (min)") FILTER("Downtime Reason"='Changeover')/sum("Downtime (min)") FROM production
--? OEE trend by month
SELECT avg("OEE (%)") FROM production GROUP BY month(Date)
--? Is the scrap rate worse on nights than days?
/*among*/ SELECT sum("Scrap Units")/sum("Units Produced") FROM production GROUP BY Shift
/*among*/ SELECT 100*sum("Scrap Units")/sum("Units Produced") FROM production GROUP BY Shift
/*among*/ SELECT avg("Scrap Rate (%)") FROM production GROUP BY Shift
--? units produced Q1 vs Q2
/*among*/ SELECT sum("Units Produced") FROM production GROUP BY quarter(Date)
--? Which line has the best OEE?
/*first*/ SELECT Line FROM production GROUP BY 1 ORDER BY avg("OEE (%)") DESC
--? top 2 products by volume
SELECT Product,sum("Units Produced") s FROM production GROUP BY 1 ORDER BY s DESC LIMIT 2
--? How many units did we produce last month? >> what was the target?
/*among*/ SELECT sum("Target Units") FROM production WHERE month(Date)=6
--? OEE by plant >> night shift only
SELECT avg("OEE (%)") FROM production WHERE Shift='Night' GROUP BY Plant
--? Scrapped units in March >> by product
SELECT sum("Scrap Units") FROM production WHERE month(Date)=3 GROUP BY Product
--? What did scrap cost us in dollars?
--? Which operator has the highest output?
