-- today: 2024-11-08
CREATE TABLE _b AS SELECT (DATE '2022-01-01'+INTERVAL (m) MONTH)::DATE d, year(d) y, month(d) mo, ['Consumer','Industrial','Healthcare','Automotive','Services'][s] seg, ['North America','EMEA','APAC','LATAM'][r] reg, m*100+s*10+r i, round((900000-s*110000)*(1.25-r*.2)*(1+m*.003*s)*(.85+rnd(i,'g')*.3),2) gross, round(gross*(.02+rnd(i,'d')*.06),2) disc, round(gross-disc,2) net, round(net*(.68-s*.035+rnd(i,'c')*.08),2) cogs, round(net-cogs,2) gp, round(net*(.06+rnd(i,'m')*.05),2) sm, round(net*(.02+rnd(i,'r')*.04),2) rd, round(25000+net*rnd(i,'a')*.08,2) ga, round(gp-sm-rd-ga,2) ebitda, round(net*.03,2) da, round(ebitda-da,2) ebit, round(net*(.9+rnd(i,'b')*.22),-3) bud, (gross/(30+s*14))::INT units, (gross/9000)::INT fte FROM range(34) a(m), range(1,6) b(s), range(1,5) c(r);
CREATE TABLE segment_results AS SELECT y "Year", monthname(d) "Month", 'Q'||quarter(d) "Qtr", seg "Business Segment", reg "Region", units "Units Shipped", gross "Gross Revenue", disc "Rebates & Discounts", net "Net Revenue", cogs "Cost of Sales", gp "Gross Profit", sm "Selling & Marketing", rd "R&D", ga "G&A", ebitda "EBITDA", da "D&A", ebit "Operating Income", bud "Budget Net Revenue", fte "Closing FTE" FROM _b ORDER BY i;
--? Net revenue last month
SELECT sum(net) FROM _b WHERE d='2024-10-01'
--? EBITDA by segment this year
SELECT sum(ebitda) FROM _b WHERE y=2024 GROUP BY seg
--? What did we spend on R&D in 2023?
SELECT sum(rd) FROM _b WHERE y=2023
--? healthcare gross profit Q2 2024
SELECT sum(gp) FROM _b WHERE y=2024 AND quarter(d)=2 AND seg='Healthcare'
--? units shipped by region
SELECT sum(units) FROM _b GROUP BY reg
--? How much did we give in rebates in September?
SELECT sum(disc) FROM _b WHERE d='2024-09-01'
--? EMEA operating income year to date
SELECT sum(ebit) FROM _b WHERE y=2024 AND reg='EMEA'
--? What was our top line in 2023?
SELECT sum(net) FROM _b WHERE y=2023
SELECT sum(gross) FROM _b WHERE y=2023
--? COGS this year
SELECT sum(cogs) FROM _b WHERE y=2024
--? What's our headcount now?
SELECT sum(fte) FROM _b WHERE d='2024-10-01'
--? how much depreciation did we book last year
SELECT sum(da) FROM _b WHERE y=2023
--? Are we ahead of plan this year?
/*among*/ SELECT sum(net),sum(bud) FROM _b WHERE y=2024
/*among*/ SELECT sum(net)-sum(bud) FROM _b WHERE y=2024
/*among*/ SELECT sum(net)/sum(bud) FROM _b WHERE y=2024
/*among*/ SELECT sum(net)/sum(bud)-1 FROM _b WHERE y=2024
--? gross margin % by segment
SELECT sum(gp)/sum(net) FROM _b GROUP BY seg
--? What share of net revenue comes from APAC?
/*among*/ SELECT sum(net) FILTER(reg='APAC')/sum(net) FROM _b
--? G&A as a percentage of net revenue in 2024
/*among*/ SELECT sum(ga)/sum(net) FROM _b WHERE y=2024
--? monthly EBITDA trend this year
SELECT sum(ebitda) FROM _b WHERE y=2024 GROUP BY d
--? How much did net revenue grow from 2022 to 2023?
/*among*/ SELECT sum(net) FILTER(y=2023)/sum(net) FILTER(y=2022)-1 FROM _b
/*among*/ SELECT sum(net) FILTER(y=2023)-sum(net) FILTER(y=2022) FROM _b
--? Consumer vs Industrial gross profit last quarter
/*among*/ SELECT sum(gp) FROM _b WHERE y=2024 AND quarter(d)=3 AND seg IN ('Consumer','Industrial') GROUP BY seg
--? Which region has the lowest operating income?
/*first*/ SELECT reg FROM _b GROUP BY 1 ORDER BY sum(ebit)
--? top 3 segments by net revenue in 2024
SELECT seg FROM _b WHERE y=2024 GROUP BY 1 ORDER BY sum(net) DESC LIMIT 3
--? Net revenue last month >> by region
SELECT sum(net) FROM _b WHERE d='2024-10-01' GROUP BY reg
--? What did we spend on R&D in 2023? >> and on marketing?
SELECT sum(sm) FROM _b WHERE y=2023
--? EBITDA by segment this year >> without LATAM
SELECT sum(ebitda) FROM _b WHERE y=2024 AND reg<>'LATAM' GROUP BY seg
--? How much tax did we pay in 2023?
--? net revenue in Germany
