-- today: 2025-01-10
-- offers: false
CREATE TABLE rep_performance AS SELECT (DATE '2023-01-01'+to_months((i//18)::INT))::DATE AS MTH, ['Alan Brooks','Bea Santos','Chris Yoon','Dana Fisk','Eli Moreno','Faye Lund','Greg Tate','Hana Ito','Ian Cole','Jo Marsh','Kurt Vogel','Lena Ortiz','Mo Farouk','Nell Hart','Omar Diaz','Pam Reilly','Raj Nair','Sue Kemp'][1+i%18] AS REP, ['Northeast','Midwest','South','West'][1+(i%18)%4] AS TERR, CASE WHEN i%18<11 THEN 'Field' ELSE 'Inside' END AS TEAM, num(i%18,'t',8,16)*5000+(i//216)*5000 AS TGT_AMT, round(TGT_AMT*(0.62+rnd(i,'a')*0.55+rnd(i%18,'b')*0.25)) AS SALES_AMT, round(SALES_AMT*(0.22+rnd(i,'g')*0.14)) AS GP_AMT, num(i,'o',12,48) AS ORD_CNT, ORD_CNT+num(i,'q',10,60) AS QUOTE_CNT, num(i,'n',0,5) AS NEW_ACCTS, CASE WHEN TEAM='Field' THEN num(i,'v',15,55) END AS VISITS, round(SALES_AMT*CASE WHEN SALES_AMT>=TGT_AMT THEN 0.04 ELSE 0.025 END,2) AS COMM_PAID, CASE WHEN TEAM='Field' THEN num(i,'e',400,2200) ELSE num(i,'e',0,150) END AS TRAVEL_EXP FROM range(432) t(i);
CREATE TABLE _r AS SELECT *, year(MTH) AS y FROM rep_performance;
--? 2024 sales
SELECT sum(SALES_AMT) FROM _r WHERE y=2024
--? commission by rep last year
SELECT sum(COMM_PAID) FROM _r WHERE y=2024 GROUP BY REP
--? how many reps do we have
SELECT count(DISTINCT REP) FROM _r
--? Dana's target for December
SELECT TGT_AMT FROM _r WHERE REP='Dana Fisk' AND MTH='2024-12-01'
--? total orders by territory
SELECT sum(ORD_CNT) FROM _r GROUP BY TERR
--? gross profit Q4 2024
SELECT sum(GP_AMT) FROM _r WHERE MTH>='2024-10-01'
--? who covers the west
SELECT DISTINCT REP FROM _r WHERE TERR='West'
--? average monthly company sales in 2023
SELECT sum(SALES_AMT)/12 FROM _r WHERE y=2023
--? who missed their number last month
SELECT REP FROM _r WHERE MTH='2024-12-01' AND SALES_AMT<TGT_AMT
--? how far over or under plan did we finish 2024
SELECT sum(SALES_AMT-TGT_AMT) FROM _r WHERE y=2024
/*among*/ SELECT sum(SALES_AMT),sum(TGT_AMT) FROM _r WHERE y=2024
--? who gets out to see customers most
/*first*/ SELECT REP FROM _r GROUP BY 1 ORDER BY sum(VISITS) DESC NULLS LAST
--? how many customers did we sign up last year
SELECT sum(NEW_ACCTS) FROM _r WHERE y=2024
--? whose sales dropped from 2023 to 2024
SELECT REP FROM _r GROUP BY 1 HAVING sum(SALES_AMT) FILTER(y=2024)<sum(SALES_AMT) FILTER(y=2023)
--? how many months has Raj hit quota
SELECT count(*) FROM _r WHERE REP='Raj Nair' AND SALES_AMT>=TGT_AMT
--? attainment by territory 2024
SELECT sum(SALES_AMT)/sum(TGT_AMT) FROM _r WHERE y=2024 GROUP BY TERR
--? overall margin
/*among*/ SELECT sum(GP_AMT)/sum(SALES_AMT) FROM _r
--? quote to order rate for inside sales
/*among*/ SELECT sum(ORD_CNT)/sum(QUOTE_CNT) FROM _r WHERE TEAM='Inside'
--? commission as % of sales
/*among*/ SELECT sum(COMM_PAID)/sum(SALES_AMT) FROM _r
--? yoy sales growth %
/*among*/ SELECT sum(SALES_AMT) FILTER(y=2024)/sum(SALES_AMT) FILTER(y=2023)-1 FROM _r
--? field vs inside avg order value
/*among*/ SELECT sum(SALES_AMT)/sum(ORD_CNT) FROM _r GROUP BY TEAM
/*among*/ SELECT avg(SALES_AMT/ORD_CNT) FROM _r GROUP BY TEAM
--? did Greg outsell Hana last year
/*among*/ SELECT sum(SALES_AMT) FROM _r WHERE y=2024 AND REP IN ('Greg Tate','Hana Ito') GROUP BY REP
--? top 3 reps against target in 2024
SELECT REP FROM _r WHERE y=2024 GROUP BY 1 ORDER BY sum(SALES_AMT)/sum(TGT_AMT) DESC LIMIT 3
SELECT REP FROM _r WHERE y=2024 GROUP BY 1 ORDER BY sum(SALES_AMT-TGT_AMT) DESC LIMIT 3
--? weakest territory on sales
/*first*/ SELECT TERR FROM _r GROUP BY 1 ORDER BY sum(SALES_AMT)
--? who improved most on 2023
/*first*/ SELECT REP FROM _r GROUP BY 1 ORDER BY sum(SALES_AMT) FILTER(y=2024)-sum(SALES_AMT) FILTER(y=2023) DESC
/*first*/ SELECT REP FROM _r GROUP BY 1 ORDER BY sum(SALES_AMT) FILTER(y=2024)/sum(SALES_AMT) FILTER(y=2023) DESC
--? running total of sales through 2024
SELECT sum(sum(SALES_AMT)) OVER (ORDER BY MTH) FROM _r WHERE y=2024 GROUP BY MTH
--? travel spend in 2024 >> who spent the most
/*first*/ SELECT REP FROM _r WHERE y=2024 GROUP BY 1 ORDER BY sum(TRAVEL_EXP) DESC
--? midwest sales 2023 >> and profit
SELECT sum(GP_AMT) FROM _r WHERE y=2023 AND TERR='Midwest'
--? quotes by territory >> field reps only
SELECT sum(QUOTE_CNT) FROM _r WHERE TEAM='Field' GROUP BY TERR
--? who is Alan's biggest customer
--? how many accounts did we lose last year
