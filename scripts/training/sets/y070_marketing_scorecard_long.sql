-- today: 2025-10-06
-- weight: 3
CREATE TABLE _t AS SELECT 2023+j//12 y, j%12+1 m, c, k, j||'-'||c||'-'||k i, ['Paid Search','Paid Social','Display','Affiliates','Video'][c] ch, ['France','Spain','Italy'][k] mk, [2,1.5,.6,.5,.8][c]::DOUBLE*[1.4,1,.7][k]*(1+j*.012) z, round(6000*z*(.8+.4*rnd(i,'s'))) sp, round(sp*[1.1,1.5,2,1.2,.9][c]*(.85+.3*rnd(i,'v'))) se, round(se*[.07,.04,.015,.08,.03][c]*(.8+.4*rnd(i,'l'))) ld, round(ld*(.15+.1*rnd(i,'n'))) nc, round(nc*(240+80*rnd(i,'r'))) rv FROM range(33) a(j), range(1,6) b(c), range(1,4) d(k);
CREATE TABLE scorecard AS SELECT y "Year", m "Month", mk Market, ch Channel, ['Blue Fox','Blue Fox','Mediahaus','In-house','Mediahaus'][c] Agency, ['Media Spend','Sessions','Leads','New Customers','Revenue'][q] Metric, ['EUR','Count','Count','Count','EUR'][q] Unit, [sp,se,ld,nc,rv][q] "Value" FROM _t, range(1,6) t(q) ORDER BY 1,2,3,4,6;
--? Media spend last month
SELECT sum(sp) FROM _t WHERE y=2025 AND m=9
--? leads by channel this year
SELECT sum(ld) FROM _t WHERE y=2025 GROUP BY c
--? Revenue in Spain in 2024
SELECT sum(rv) FROM _t WHERE y=2024 AND k=2
--? how many new customers in July
SELECT sum(nc) FROM _t WHERE y=2025 AND m=7
--? sessions from paid social 2023
SELECT sum(se) FROM _t WHERE y=2023 AND c=2
--? spend by agency
SELECT sum(sp) FROM _t GROUP BY [1,1,2,3,2][c]
--? Average monthly revenue in 2024
SELECT sum(rv)/12 FROM _t WHERE y=2024
--? What did advertising cost us last year?
SELECT sum(sp) FROM _t WHERE y=2024
--? how much traffic did we get in August
SELECT sum(se) FROM _t WHERE y=2025 AND m=8
--? What's our CAC?
SELECT sum(sp)/sum(nc) FROM _t
--? where do we get the best bang for our buck, by channel
/*first*/ SELECT ch FROM _t GROUP BY 1 ORDER BY sum(rv)/sum(sp) DESC
--? French enquiries this year
SELECT sum(ld) FROM _t WHERE y=2025 AND k=1
--? cost per lead by market
SELECT sum(sp)/sum(ld) FROM _t GROUP BY k
--? What share of spend goes on video?
/*among*/ SELECT sum(sp) FILTER(c=5)/sum(sp) FROM _t
--? lead to customer conversion rate in 2025
/*among*/ SELECT sum(nc)/sum(ld) FROM _t WHERE y=2025
--? revenue by month this year
SELECT sum(rv) FROM _t WHERE y=2025 GROUP BY m
--? Growth in leads from 2023 to 2024
/*among*/ SELECT sum(ld) FROM _t WHERE y<2025 GROUP BY y
/*among*/ SELECT sum(ld) FILTER(y=2024)/sum(ld) FILTER(y=2023)-1 FROM _t
/*among*/ SELECT sum(ld) FILTER(y=2024)-sum(ld) FILTER(y=2023) FROM _t
--? do affiliates bring more revenue than display?
/*among*/ SELECT sum(rv) FROM _t WHERE c IN (3,4) GROUP BY c
--? Which market has the most new customers?
/*first*/ SELECT mk FROM _t GROUP BY 1 ORDER BY sum(nc) DESC
--? top 2 channels by revenue this year
SELECT ch FROM _t WHERE y=2025 GROUP BY 1 ORDER BY sum(rv) DESC LIMIT 2
--? Media spend last month >> and revenue?
SELECT sum(rv) FROM _t WHERE y=2025 AND m=9
--? Revenue in Spain in 2024 >> Italy
SELECT sum(rv) FROM _t WHERE y=2024 AND k=3
--? how many new customers in July >> split by channel
SELECT sum(nc) FROM _t WHERE y=2025 AND m=7 GROUP BY c
--? How many impressions did display get?
--? leads in Germany this year
