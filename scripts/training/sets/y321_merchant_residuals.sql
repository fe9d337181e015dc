-- today: 2025-07-08
-- weight: 3
-- offers: false
CREATE TABLE _m AS SELECT i, ['Maple','Harbor','Summit','Lakeside','Redwood','Union','Prairie','Beacon','Cedar','Pioneer'][i%10+1]||' '||['Diner','Auto Care','Market','Salon','Dental','Liquors'][i//10+1] nm, ['5812','7538','5411','7230','8021','5921'][i//10+1] mcc, ['Restaurants','Auto Repair','Grocery','Beauty','Dentists','Liquor Stores'][i//10+1] ind, pick(i,'a',['Dana Ruiz','Mark Feld','Tina Cho','Omar Hadid']) ag, pick(i,'s',['OH','PA','MI','IN']) st, pick(i,'p',['Interchange Plus','Flat Rate','Tiered']) pl, num(i,'v',12000,140000) v FROM range(60) t(i);
CREATE TABLE residual_report AS SELECT (DATE '2024-01-01'+to_months(m::INT))::DATE "Processing Month", 'M'||(8841000+i*7) "MID", nm "DBA Name", mcc "MCC", ind "Industry", st "State", ag "Sales Agent", pl "Pricing Plan", round(v*(1+m*.012)*(.8+.4*rnd(i*100+m,'x')),2) "Sales Volume", ("Sales Volume"/[32,310,41,68,240,29][i//10+1])::INT "Sales Count", round("Sales Volume"*.02*rnd(i*100+m,'r'),2) "Refund Amount", floor(rnd(i*100+m,'c')**5*6)::INT "CB Count", "CB Count"*num(i*100+m,'ca',30,220) "CB Amount", round("Sales Volume"*(.025+.008*rnd(i,'f')),2) "Fees Billed", round("Sales Volume"*(.017+.003*rnd(i,'ic')),2) "Interchange Cost", round("Fees Billed"-"Interchange Cost",2) "Net Revenue", round("Net Revenue"*.35,2) "Agent Payout", if(rnd(i,'pci')<.8,'Y','N') "PCI Compliant" FROM _m, range(18) u(m) ORDER BY m,i;
--? Total sales volume last month
SELECT sum("Sales Volume") FROM residual_report WHERE "Processing Month"='2025-06-01'
--? net revenue by agent this year
SELECT sum("Net Revenue") FROM residual_report WHERE year("Processing Month")=2025 GROUP BY "Sales Agent"
--? How many merchants do we have?
SELECT count(DISTINCT MID) FROM residual_report
--? fees billed to restaurants in 2024
SELECT sum("Fees Billed") FROM residual_report WHERE Industry='Restaurants' AND year("Processing Month")=2024
--? Refunds in May
SELECT sum("Refund Amount") FROM residual_report WHERE "Processing Month"='2025-05-01'
--? volume by pricing plan
SELECT sum("Sales Volume") FROM residual_report GROUP BY "Pricing Plan"
--? How many merchants are not PCI compliant?
SELECT count(DISTINCT MID) FROM residual_report WHERE "PCI Compliant"='N'
--? How much commission did Tina earn last month?
SELECT sum("Agent Payout") FROM residual_report WHERE "Sales Agent"='Tina Cho' AND "Processing Month"='2025-06-01'
--? how many chargebacks this year
SELECT sum("CB Count") FROM residual_report WHERE year("Processing Month")=2025
--? What's the average ticket at Harbor Diner?
SELECT sum("Sales Volume")/sum("Sales Count") FROM residual_report WHERE "DBA Name"='Harbor Diner'
SELECT avg("Sales Volume"/"Sales Count") FROM residual_report WHERE "DBA Name"='Harbor Diner'
--? How much did we process in Ohio?
SELECT sum("Sales Volume") FROM residual_report WHERE State='OH'
--? how many transactions did we run in June
SELECT sum("Sales Count") FROM residual_report WHERE "Processing Month"='2025-06-01'
--? Fees as a percent of volume
/*among*/ SELECT sum("Fees Billed")/sum("Sales Volume") FROM residual_report
--? What share of net revenue comes from grocery?
/*among*/ SELECT sum("Net Revenue") FILTER(Industry='Grocery')/sum("Net Revenue") FROM residual_report
--? refund rate by industry
SELECT sum("Refund Amount")/sum("Sales Volume") FROM residual_report GROUP BY Industry
--? Monthly net revenue this year
SELECT sum("Net Revenue") FROM residual_report WHERE year("Processing Month")=2025 GROUP BY "Processing Month"
--? volume Q2 vs Q1 2025
/*among*/ SELECT sum("Sales Volume") FROM residual_report WHERE year("Processing Month")=2025 GROUP BY quarter("Processing Month")
--? Does Dana bring in more net revenue than Mark?
/*among*/ SELECT sum("Net Revenue") FROM residual_report WHERE "Sales Agent" IN ('Dana Ruiz','Mark Feld') GROUP BY "Sales Agent"
--? Top 5 merchants by volume
SELECT "DBA Name" FROM residual_report GROUP BY 1 ORDER BY sum("Sales Volume") DESC LIMIT 5
--? Which industry has the highest interchange cost?
/*first*/ SELECT Industry FROM residual_report GROUP BY 1 ORDER BY sum("Interchange Cost") DESC
--? Total sales volume last month >> by state
SELECT sum("Sales Volume") FROM residual_report WHERE "Processing Month"='2025-06-01' GROUP BY State
--? fees billed to restaurants in 2024 >> and dentists?
SELECT sum("Fees Billed") FROM residual_report WHERE Industry='Dentists' AND year("Processing Month")=2024
--? Top 5 merchants by volume >> just this year
SELECT "DBA Name" FROM residual_report WHERE year("Processing Month")=2025 GROUP BY 1 ORDER BY sum("Sales Volume") DESC LIMIT 5
--? How much of our volume is Amex?
--? how many transactions were declined last month
