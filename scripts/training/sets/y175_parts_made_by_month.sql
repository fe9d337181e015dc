-- today: 2025-01-08
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE _m AS SELECT p,f,m,round(num(p*10+f,'b',60,1400)*(1+0.015*m)*(0.75+0.5*rnd(p*1000+f*100+m,'v'))*if(m=8,0.6,1)*if(p%13=0 AND m>6,0,1))::INT v FROM range(1,81) t(p),range(1,5) u(f),range(1,13) w(m) WHERE rnd(p*10+f,'k')<0.75;
CREATE TABLE output_2024 AS SELECT 2024 AS Year,['Monterrey','Gdansk','Pune','Tulsa'][f] Factory,'PN-'||(400+p) Part_No,['Pumps','Valves','Motors','Filters','Gearboxes'][1+p%5] Family,round([84,22,140,6,210][1+p%5]*(0.7+0.6*rnd(p,'c')),2) Unit_Cost,(p%13=0)::INT Discontinued,max(v) FILTER(m=1) Jan,max(v) FILTER(m=2) Feb,max(v) FILTER(m=3) Mar,max(v) FILTER(m=4) Apr,max(v) FILTER(m=5) May,max(v) FILTER(m=6) Jun,max(v) FILTER(m=7) Jul,max(v) FILTER(m=8) Aug,max(v) FILTER(m=9) Sep,max(v) FILTER(m=10) Oct,max(v) FILTER(m=11) Nov,max(v) FILTER(m=12) "Dec",sum(v) Total_Units,round(num(p*10+f,'b',60,1400)*13,-2) Plan_Units FROM _m GROUP BY p,f ORDER BY f,p;
INSERT INTO output_2024 SELECT 2024,'Grand Total',NULL,NULL,NULL,NULL,sum(Jan),sum(Feb),sum(Mar),sum(Apr),sum(May),sum(Jun),sum(Jul),sum(Aug),sum(Sep),sum(Oct),sum(Nov),sum("Dec"),sum(Total_Units),sum(Plan_Units) FROM output_2024;
--? How many units did we make in 2024?
SELECT sum(Total_Units) FROM output_2024 WHERE Factory<>'Grand Total'
--? units by factory
SELECT sum(Total_Units) FROM output_2024 WHERE Factory<>'Grand Total' GROUP BY Factory
--? How many pumps did we make in March?
SELECT sum(Mar) FROM output_2024 WHERE Family='Pumps'
--? output last month
SELECT sum("Dec") FROM output_2024 WHERE Factory<>'Grand Total'
--? How many different parts do we make?
SELECT count(DISTINCT Part_No) FROM output_2024
SELECT count(DISTINCT Part_No) FROM output_2024 WHERE Discontinued=0
--? Pune production in Q2
SELECT sum(Apr+May+Jun) FROM output_2024 WHERE Factory='Pune'
--? Planned units by family
SELECT sum(Plan_Units) FROM output_2024 WHERE Factory<>'Grand Total' GROUP BY Family
--? How many plants do we run?
SELECT count(DISTINCT Factory) FROM output_2024 WHERE Factory<>'Grand Total'
--? What did it cost to build all our motors?
SELECT sum(Total_Units*Unit_Cost) FROM output_2024 WHERE Family='Motors'
--? which parts have we stopped making?
SELECT DISTINCT Part_No FROM output_2024 WHERE Discontinued=1
--? How many did Tulsa turn out in the first half?
SELECT sum(Jan+Feb+Mar+Apr+May+Jun) FROM output_2024 WHERE Factory='Tulsa'
--? what was the target for Gdansk?
SELECT sum(Plan_Units) FROM output_2024 WHERE Factory='Gdansk'
--? What share of our output comes from Monterrey?
/*among*/ SELECT sum(Total_Units) FILTER(Factory='Monterrey')/sum(Total_Units) FROM output_2024 WHERE Factory<>'Grand Total'
--? What percent of plan did we achieve?
/*among*/ SELECT sum(Total_Units)/sum(Plan_Units) FROM output_2024 WHERE Factory<>'Grand Total'
--? valves as a share of October production
/*among*/ SELECT sum(Oct) FILTER(Family='Valves')/sum(Oct) FROM output_2024 WHERE Factory<>'Grand Total'
--? Production by month
SELECT unnest([Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,"Dec"]) FROM output_2024 WHERE Factory='Grand Total'
SELECT Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,"Dec" FROM output_2024 WHERE Factory='Grand Total'
--? How much did output drop from July to August?
/*among*/ SELECT Jul,Aug FROM output_2024 WHERE Factory='Grand Total'
/*among*/ SELECT Jul-Aug FROM output_2024 WHERE Factory='Grand Total'
/*among*/ SELECT Aug-Jul FROM output_2024 WHERE Factory='Grand Total'
/*among*/ SELECT Aug/Jul-1 FROM output_2024 WHERE Factory='Grand Total'
/*among*/ SELECT 1-Aug/Jul FROM output_2024 WHERE Factory='Grand Total'
--? Did Pune make more than Tulsa?
/*among*/ SELECT sum(Total_Units) FROM output_2024 WHERE Factory IN ('Pune','Tulsa') GROUP BY Factory
--? Which factory produced the most?
/*first*/ SELECT Factory FROM output_2024 WHERE Factory<>'Grand Total' GROUP BY 1 ORDER BY sum(Total_Units) DESC
--? Top 5 parts by units made
SELECT Part_No,sum(Total_Units) s FROM output_2024 WHERE Factory<>'Grand Total' GROUP BY 1 ORDER BY s DESC LIMIT 5
--? How many pumps did we make in March? >> and April?
SELECT sum(Apr) FROM output_2024 WHERE Family='Pumps'
--? units by factory >> just gearboxes
SELECT sum(Total_Units) FROM output_2024 WHERE Family='Gearboxes' GROUP BY Factory
--? output last month >> by family
SELECT sum("Dec") FROM output_2024 WHERE Factory<>'Grand Total' GROUP BY Family
--? How many units were defective?
--? How does output compare with 2023?
