-- today: 2025-02-14
CREATE TABLE waste_statistics AS SELECT 2018+y "Year",'Q'||(q+1) "Quarter",'D0'||(10+a) "Area Code",['Ashcombe','Brayford','Calder Vale','Dunmere','Eastwick','Fernley','Glenholt','Harwick'][a+1] "Local Authority",['North','South'][a%2+1] "Region",if(a IN (0,3,4),'Urban','Rural') "Area Type",['Paper and card','Glass','Plastics','Food','Garden'][m+1] "Material",['Recycled','Landfill','Incinerated'][t+1] "Treatment",'Tonnes' "Unit",round([900,520,400,760,640][m+1]*[2.1,0.8,1.1,1.7,2.6,0.6,0.9,1.3][a+1]*[(0.8+0.05*y)*(0.6+rnd(a,'r')),0.7-0.07*y,0.6][t+1]*(0.8+0.4*rnd(concat_ws('-',y,q,a,m,t),'v')))::INT "Value",if(y=6 AND q=3,'Provisional','Final') "Obs Status" FROM range(1,7) a(y),range(4) b(q),range(8) c(a),range(5) d(m),range(3) e(t);
--? total waste in 2024
SELECT sum(Value) FROM waste_statistics WHERE Year=2024
--? How much glass was recycled last year?
SELECT sum(Value) FROM waste_statistics WHERE Year=2024 AND Material='Glass' AND Treatment='Recycled'
--? landfill tonnes by local authority 2023
SELECT sum(Value) FROM waste_statistics WHERE Year=2023 AND Treatment='Landfill' GROUP BY "Local Authority"
--? Food waste in Dunmere in 2022
SELECT sum(Value) FROM waste_statistics WHERE Year=2022 AND Material='Food' AND "Local Authority"='Dunmere'
--? how many local authorities are there
SELECT count(DISTINCT "Local Authority") FROM waste_statistics
--? Tonnes by material in Q4 2024
SELECT sum(Value) FROM waste_statistics WHERE Year=2024 AND Quarter='Q4' GROUP BY Material
--? total incinerated in the North
SELECT sum(Value) FROM waste_statistics WHERE Region='North' AND Treatment='Incinerated'
--? how much rubbish did we burn last year?
SELECT sum(Value) FROM waste_statistics WHERE Year=2024 AND Treatment='Incinerated'
--? Which council buries the most?
/*first*/ SELECT "Local Authority" FROM waste_statistics WHERE Treatment='Landfill' GROUP BY 1 ORDER BY sum(Value) DESC
--? what do people throw away most
/*first*/ SELECT Material FROM waste_statistics GROUP BY 1 ORDER BY sum(Value) DESC
--? How much did the countryside chuck out in 2023?
SELECT sum(Value) FROM waste_statistics WHERE Year=2023 AND "Area Type"='Rural'
--? where did our rubbish end up in 2024
SELECT sum(Value) FROM waste_statistics WHERE Year=2024 GROUP BY Treatment
--? What was the recycling rate in 2024?
/*among*/ SELECT sum(Value) FILTER(Treatment='Recycled')/sum(Value) FROM waste_statistics WHERE Year=2024
--? share of plastics going to landfill
/*among*/ SELECT sum(Value) FILTER(Treatment='Landfill')/sum(Value) FROM waste_statistics WHERE Material='Plastics'
/*among*/ SELECT sum(Value) FILTER(Treatment='Landfill')/sum(Value) FROM waste_statistics WHERE Material='Plastics' AND Year=2024
--? Eastwick's share of all waste last year
/*among*/ SELECT sum(Value) FILTER("Local Authority"='Eastwick')/sum(Value) FROM waste_statistics WHERE Year=2024
--? landfill trend by year
SELECT sum(Value) FROM waste_statistics WHERE Treatment='Landfill' GROUP BY Year
--? How much did recycled tonnage grow from 2019 to 2024?
/*among*/ SELECT sum(Value) FROM waste_statistics WHERE Treatment='Recycled' AND Year IN (2019,2024) GROUP BY Year
/*among*/ SELECT sum(Value) FILTER(Year=2024)-sum(Value) FILTER(Year=2019) FROM waste_statistics WHERE Treatment='Recycled'
/*among*/ SELECT sum(Value) FILTER(Year=2024)/sum(Value) FILTER(Year=2019)-1 FROM waste_statistics WHERE Treatment='Recycled'
--? North vs South garden waste 2024
/*among*/ SELECT sum(Value) FROM waste_statistics WHERE Material='Garden' AND Year=2024 GROUP BY Region
--? top 3 authorities by tonnes recycled in 2024
SELECT "Local Authority" FROM waste_statistics WHERE Year=2024 AND Treatment='Recycled' GROUP BY 1 ORDER BY sum(Value) DESC LIMIT 3
--? Which year had the least food waste?
/*first*/ SELECT Year FROM waste_statistics WHERE Material='Food' GROUP BY 1 ORDER BY sum(Value)
--? total waste in 2024 >> by quarter
SELECT sum(Value) FROM waste_statistics WHERE Year=2024 GROUP BY Quarter
--? How much glass was recycled last year? >> and plastics?
SELECT sum(Value) FROM waste_statistics WHERE Year=2024 AND Material='Plastics' AND Treatment='Recycled'
--? Food waste in Dunmere in 2022 >> 2023?
SELECT sum(Value) FROM waste_statistics WHERE Year=2023 AND Material='Food' AND "Local Authority"='Dunmere'
--? waste per household in Fernley
--? How much was recycled in 2015?
