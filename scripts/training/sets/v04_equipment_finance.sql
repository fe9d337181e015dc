-- today: 2025-07-07
CREATE TABLE borrowers AS SELECT 'B'||(100+i) borrowerId, ['Alder','Bexley','Crane','Dunmore','Ellis','Foxton','Garner','Hale','Irwin','Jessop'][1+i%10]||' '||['Holdings','Brothers','Group','& Co','Partners','Enterprises'][1+i//10] legalName, pick(i,'s',['Construction','Agriculture','Haulage','Manufacturing','Forestry']) industry, pick(i,'t',['TX','OK','KS','NE','MO']) state, pick(i,'g',['2 - Good','3 - Fair','1 - Strong','4 - Watch']) riskGrade FROM range(60) t(i);
CREATE TABLE contracts AS SELECT 'EF-'||(7000+i) contractNo,'B'||(100+num(i,'b',0,59)) borrowerId,pick(i,'a',['Excavator','Tractor','Truck','Forklift','Trailer','Crane']) assetType,pick(i,'p',['Term Loan','Finance Lease','Hire Purchase']) product,DATE '2022-07-01'+num(i,'d',0,1094)::INT fundedDate,pick(i,'t',[48,60,72]) termMonths,(fundedDate+to_months(termMonths))::DATE maturityDate,num(i,'c',200,2400)*100 assetCost,round(assetCost*pick(i,'dp',[.1,.2,.15,0]))::INT downPayment,assetCost-downPayment amountFinanced,num(i,'r',590,1290)/100 aprPct,CASE WHEN rnd(i,'s')<.8 THEN 'Active' WHEN rnd(i,'s')<.94 THEN 'Paid Off' ELSE 'Charged Off' END contractStatus,CASE WHEN contractStatus='Active' THEN round(amountFinanced*(1-date_diff('month',fundedDate,DATE '2025-06-30')/termMonths),2) ELSE 0 END principalOutstanding,CASE WHEN contractStatus='Active' AND fundedDate<'2025-01-01' AND rnd(i,'l')<.18 THEN num(i,'dd',3,140) ELSE 0 END dpd,CASE WHEN contractStatus='Charged Off' THEN round(amountFinanced*(.2+.4*rnd(i,'w')),2) END chargeOffAmt,pick(i,'o',['Maria Lopez','Grant Hill','Priya Shah','Tom Becker']) loanOfficer FROM range(640) t(i);
CREATE VIEW _c AS SELECT *,amountFinanced f,principalOutstanding p,contractStatus s,year(fundedDate) y FROM contracts JOIN borrowers USING(borrowerId);
--? How many active contracts do we have?
SELECT count(*) FROM _c WHERE s='Active'
--? amount financed this year
SELECT sum(f) FROM _c WHERE y=2025
--? Outstanding principal by industry
SELECT sum(p) FROM _c GROUP BY industry
--? average APR on tractors
SELECT avg(aprPct) FROM _c WHERE assetType='Tractor'
--? contracts funded last month
SELECT count(*) FROM _c WHERE fundedDate>='2025-06-01'
--? how many borrowers in Texas
SELECT count(*) FROM borrowers WHERE state='TX'
--? Average term by product
SELECT avg(termMonths) FROM _c GROUP BY product
--? how big is the book right now, in dollars?
SELECT sum(p) FROM _c
--? How many deals are in arrears?
SELECT count(*) FROM _c WHERE dpd>0
--? what have we lost to bad debt
SELECT sum(chargeOffAmt) FROM _c
--? What's our exposure to Hale Brothers?
SELECT sum(p) FROM _c WHERE legalName='Hale Brothers'
--? how much have we lent to farmers
SELECT sum(f) FROM _c WHERE industry='Agriculture'
--? charge-off rate by product
SELECT avg((s='Charged Off')::INT) FROM _c GROUP BY product
SELECT sum(chargeOffAmt)/sum(f) FROM _c GROUP BY product
--? What share of outstanding principal is over 30 days past due?
/*among*/ SELECT sum(p) FILTER(dpd>30)/sum(p) FROM _c
--? down payment as a percent of asset cost
/*among*/ SELECT sum(downPayment)/sum(assetCost) FROM _c
/*among*/ SELECT avg(downPayment/assetCost) FROM _c
--? How much did lending grow from 2023 to 2024?
/*among*/ SELECT sum(f) FROM _c WHERE y IN (2023,2024) GROUP BY y
/*among*/ SELECT sum(f) FILTER(y=2024)/sum(f) FILTER(y=2023)-1 FROM _c
/*among*/ SELECT sum(f) FILTER(y=2024)-sum(f) FILTER(y=2023) FROM _c
--? number of new contracts per quarter in 2024
SELECT count(*) FROM _c WHERE y=2024 GROUP BY quarter(fundedDate)
--? Is the APR higher on leases than term loans?
/*among*/ SELECT avg(aprPct) FROM _c WHERE product<>'Hire Purchase' GROUP BY product
--? Top 5 borrowers by balance
SELECT legalName,sum(p) FROM _c GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? which loan officer financed the most in 2024
/*first*/ SELECT loanOfficer FROM _c WHERE y=2024 GROUP BY 1 ORDER BY sum(f) DESC
--? How many active contracts do we have? >> only watch grade borrowers
SELECT count(*) FROM _c WHERE s='Active' AND riskGrade='4 - Watch'
--? amount financed this year >> by asset type
SELECT sum(f) FROM _c WHERE y=2025 GROUP BY assetType
--? average APR on tractors >> forklifts?
SELECT avg(aprPct) FROM _c WHERE assetType='Forklift'
--? How many applications did we decline?
--? late fees collected last month
