-- today: 2025-02-24
-- weight: 3
CREATE TABLE registrants AS SELECT 800100+i cik,n||[' Inc.',' Corp',' Holdings, Inc.'][i%3+1] entityName,upper(left(n,4)) ticker,['Technology','Consumer Staples','Industrials','Health Care','Energy'][i%5+1] gicsSector,pick(i,'x',['NYSE','Nasdaq']) exchange,pick(i,'s',['CA','TX','NY','IL']) hqState,num(i,'e',900,64000) fullTimeEmployees FROM (SELECT unnest(l) n,generate_subscripts(l,1) i FROM (SELECT ['Altair Foods','Borealis Machinery','Cardion Medical','Dunmore Petroleum','Everline Software','Fenwick Brands','Garrison Rail','Helix Pharma','Ironwood Gas','Juniper Systems','Kestrel Grocers','Lattimer Steel','Meridian Labs','Norcrest Drilling','Orbis Cloud','Pemberton Dairy','Quarry Tools','Radley Biotech','Solano Power','Tessera Chips'] l));
CREATE TABLE financials AS SELECT cik,y fiscalYear,'Q'||q fiscalPeriod,last_day(make_date(y,q*3,1)) periodEnd,periodEnd+num(cik||'-'||y||q,'f',25,48)::INT filedDate,round(fullTimeEmployees*num(cik,'r',60,150)*1000*(1+.16*rnd(cik,'g')-.02)**(y-2024+q/4)*(.92+.16*rnd(cik||'-'||y||q,'r')),-3)::BIGINT Revenues,round(Revenues*(.38+.28*rnd(cik,'c')+.06*rnd(Revenues,'c')),-3)::BIGINT CostOfRevenue,Revenues-CostOfRevenue GrossProfit,round(Revenues*.14*rnd(cik,'rd'),-3)::BIGINT ResearchAndDevelopmentExpense,round(Revenues*(.2+.12*rnd(Revenues,'s')),-3)::BIGINT SellingGeneralAndAdministrativeExpense,GrossProfit-ResearchAndDevelopmentExpense-SellingGeneralAndAdministrativeExpense OperatingIncomeLoss,greatest(round(OperatingIncomeLoss*.21,-3),0)::BIGINT IncomeTaxExpenseBenefit,OperatingIncomeLoss-IncomeTaxExpenseBenefit-round(Revenues*.02,-3)::BIGINT NetIncomeLoss,round(NetIncomeLoss/(fullTimeEmployees*9000),2) EarningsPerShareDiluted,round(Revenues*(4+rnd(Revenues,'a')),-3)::BIGINT Assets,round(Assets*(.04+.1*rnd(Revenues,'k')),-3)::BIGINT CashAndCashEquivalents,round(Assets*(.1+.3*rnd(cik,'d')),-3)::BIGINT LongTermDebt,round(Revenues*(.03+.05*rnd(Revenues,'p')),-3)::BIGINT PaymentsToAcquirePropertyPlantAndEquipment FROM registrants,range(2020,2025) a(y),range(1,5) b(q) ORDER BY 1,2,3;
--? Orbis Cloud revenue in 2024
SELECT sum(Revenues) FROM financials WHERE cik=800115 AND fiscalYear=2024
--? net profit by sector last year
SELECT sum(NetIncomeLoss) FROM financials JOIN registrants USING(cik) WHERE fiscalYear=2024 GROUP BY gicsSector
--? How much did Helix Pharma spend on R&D in 2023?
SELECT sum(ResearchAndDevelopmentExpense) FROM financials WHERE cik=800108 AND fiscalYear=2023
--? Garrison Rail EPS Q3 2024
SELECT EarningsPerShareDiluted FROM financials WHERE cik=800107 AND periodEnd='2024-09-30'
--? How much cash does Altair Foods have?
SELECT CashAndCashEquivalents FROM financials WHERE cik=800101 AND periodEnd='2024-12-31'
--? How many companies are on the Nasdaq?
SELECT count(*) FROM registrants WHERE exchange='Nasdaq'
--? total tax for energy companies in 2024
SELECT sum(IncomeTaxExpenseBenefit) FROM financials JOIN registrants USING(cik) WHERE fiscalYear=2024 AND gicsSector='Energy'
--? Headcount by sector
SELECT sum(fullTimeEmployees) FROM registrants GROUP BY gicsSector
--? Who was in the red in Q4 2024?
SELECT entityName FROM financials JOIN registrants USING(cik) WHERE periodEnd='2024-12-31' AND NetIncomeLoss<0
--? Solano Power capex last year
SELECT sum(PaymentsToAcquirePropertyPlantAndEquipment) FROM financials WHERE cik=800119 AND fiscalYear=2024
--? What was Fenwick's bottom line in 2022?
SELECT sum(NetIncomeLoss) FROM financials WHERE cik=800106 AND fiscalYear=2022
--? who owes the most right now
/*first*/ SELECT entityName FROM financials JOIN registrants USING(cik) WHERE periodEnd='2024-12-31' ORDER BY LongTermDebt DESC
--? Tessera gross margin in 2024
/*among*/ SELECT sum(GrossProfit)/sum(Revenues) FROM financials WHERE cik=800120 AND fiscalYear=2024
--? Operating margin by sector for 2024
SELECT sum(OperatingIncomeLoss)/sum(Revenues) FROM financials JOIN registrants USING(cik) WHERE fiscalYear=2024 GROUP BY gicsSector
--? What share of 2024 sales came from tech?
/*among*/ SELECT sum(Revenues) FILTER(gicsSector='Technology')/sum(Revenues) FROM financials JOIN registrants USING(cik) WHERE fiscalYear=2024
--? Juniper Systems sales by year
SELECT sum(Revenues) FROM financials WHERE cik=800110 GROUP BY fiscalYear
--? How much did Kestrel's revenue grow in 2024 over 2023?
/*among*/ SELECT sum(Revenues) FROM financials WHERE cik=800111 AND fiscalYear>=2023 GROUP BY fiscalYear
/*among*/ SELECT sum(Revenues) FILTER(fiscalYear=2024)-sum(Revenues) FILTER(fiscalYear=2023) FROM financials WHERE cik=800111
/*among*/ SELECT sum(Revenues) FILTER(fiscalYear=2024)/sum(Revenues) FILTER(fiscalYear=2023)-1 FROM financials WHERE cik=800111
--? Cardion vs Meridian operating profit last year
/*among*/ SELECT sum(OperatingIncomeLoss) FROM financials WHERE cik IN (800103,800113) AND fiscalYear=2024 GROUP BY cik
--? Top 5 companies by revenue in 2024
SELECT entityName FROM financials JOIN registrants USING(cik) WHERE fiscalYear=2024 GROUP BY 1 ORDER BY sum(Revenues) DESC LIMIT 5
--? Which company has the fewest staff?
/*first*/ SELECT entityName FROM registrants ORDER BY fullTimeEmployees
--? Orbis Cloud revenue in 2024 >> by quarter
SELECT Revenues FROM financials WHERE cik=800115 AND fiscalYear=2024
--? Top 5 companies by revenue in 2024 >> by net income instead
SELECT entityName FROM financials JOIN registrants USING(cik) WHERE fiscalYear=2024 GROUP BY 1 ORDER BY sum(NetIncomeLoss) DESC LIMIT 5
--? How much did Helix Pharma spend on R&D in 2023? >> and Radley?
SELECT sum(ResearchAndDevelopmentExpense) FROM financials WHERE cik=800118 AND fiscalYear=2023
--? What's Lattimer Steel's market cap?
--? Dividends paid by Ironwood Gas in 2024
