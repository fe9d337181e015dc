-- today: 2025-03-10
CREATE TABLE nndr_accounts AS SELECT 'N'||(300000+i*7) "Prop Ref",['Acorn','Beacon','Crown','Delta','Empire','Forge','Granite','Halo','Iris','Juno','Keystone','Lumen'][num(i,'a',1,12)]||' '||['Trading','Holdings','Services','Group','Partners','Ventures'][num(i,'b',1,6)]||' Ltd' Ratepayer,pick(i,'p',['Whitby Cross','Old Town','Eastmoor','Langdale','Saltby','Newbridge']) Parish,pick(i,'d',['Shop','Office','Warehouse','Workshop','Restaurant','Public House','Hotel']) "Property Description",DATE '2005-04-01'+num(i,'l',0,6900)::INT "Liability Start",IF(rnd(i,'e')<.11,'Empty','Occupied') "Occupation Status",CASE WHEN "Occupation Status"='Empty' THEN greatest("Liability Start",DATE '2021-01-01'+num(i,'es',0,1500)::INT) END "Empty Since",(3000+rnd(i,'v')**5*IF("Property Description" IN ('Hotel','Warehouse'),420000,130000))::INT "Rateable Value",round("Rateable Value"/num(i,'f',60,180))::INT "Floor Area m2",round("Rateable Value"*.499,2) "Gross Charge",CASE WHEN "Rateable Value"<12000 AND rnd(i,'r')<.6 THEN 'Small Business' WHEN rnd(i,'r2')<.08 THEN 'Charity' WHEN rnd(i,'r2')<.13 THEN 'Discretionary' END "Relief Type",round("Gross Charge"*CASE "Relief Type" WHEN 'Small Business' THEN 1 WHEN 'Charity' THEN .8 WHEN 'Discretionary' THEN .25 ELSE 0 END,2) "Relief Amount",round("Gross Charge"-"Relief Amount",2) "Net Charge",round("Net Charge"*IF(rnd(i,'pd')<.8,1,rnd(i,'pp')),2) "Paid To Date",round("Net Charge"-"Paid To Date",2) "Balance O/S",IF("Balance O/S">0,pick(i,'s',['1 - Reminder','2 - Summons','3 - Liability Order','4 - Enforcement Agent']),NULL) "Recovery Stage",IF(rnd(i,'dd')<.6,'Yes','No') "Direct Debit" FROM range(1,1701) t(i);
--? Total rateable value
SELECT sum("Rateable Value") FROM nndr_accounts
--? how many empty shops are there
SELECT count(*) FROM nndr_accounts WHERE "Occupation Status"='Empty' AND "Property Description"='Shop'
--? Net charge by parish
SELECT sum("Net Charge") FROM nndr_accounts GROUP BY Parish
--? How much charity relief do we give?
SELECT sum("Relief Amount") FROM nndr_accounts WHERE "Relief Type"='Charity'
--? average floor area of offices in Old Town
SELECT avg("Floor Area m2") FROM nndr_accounts WHERE Parish='Old Town' AND "Property Description"='Office'
--? accounts at summons stage
SELECT count(*) FROM nndr_accounts WHERE "Recovery Stage"='2 - Summons'
--? How many properties became empty last year?
SELECT count(*) FROM nndr_accounts WHERE year("Empty Since")=2024
--? How much are we still owed?
SELECT sum("Balance O/S") FROM nndr_accounts
--? how many have gone to the bailiffs
SELECT count(*) FROM nndr_accounts WHERE "Recovery Stage" LIKE '4%'
--? Who's our worst debtor?
/*first*/ SELECT Ratepayer FROM nndr_accounts GROUP BY 1 ORDER BY sum("Balance O/S") DESC
/*first*/ SELECT Ratepayer FROM nndr_accounts ORDER BY "Balance O/S" DESC
--? what have we collected from pubs
SELECT sum("Paid To Date") FROM nndr_accounts WHERE "Property Description"='Public House'
--? How many accounts are in arrears?
SELECT count(*) FROM nndr_accounts WHERE "Balance O/S">0
--? vacancy rate by parish
SELECT avg(("Occupation Status"='Empty')::INT) FROM nndr_accounts GROUP BY Parish
--? What percent of the net charge has been paid?
/*among*/ SELECT sum("Paid To Date")/sum("Net Charge") FROM nndr_accounts
--? share paying by direct debit
/*among*/ SELECT avg(("Direct Debit"='Yes')::INT) FROM nndr_accounts
--? Average rateable value, shops vs offices
/*among*/ SELECT avg("Rateable Value") FROM nndr_accounts WHERE "Property Description" IN ('Shop','Office') GROUP BY "Property Description"
--? Do direct debit payers have lower balances on average?
/*among*/ SELECT avg("Balance O/S") FROM nndr_accounts GROUP BY "Direct Debit"
--? new liabilities per year since 2018
SELECT count(*) FROM nndr_accounts WHERE year("Liability Start")>=2018 GROUP BY year("Liability Start")
--? Top 5 ratepayers by net charge
SELECT Ratepayer FROM nndr_accounts GROUP BY 1 ORDER BY sum("Net Charge") DESC LIMIT 5
--? which parish gets the least relief
/*first*/ SELECT Parish FROM nndr_accounts GROUP BY 1 ORDER BY sum("Relief Amount")
--? how many empty shops are there >> warehouses?
SELECT count(*) FROM nndr_accounts WHERE "Occupation Status"='Empty' AND "Property Description"='Warehouse'
--? Total rateable value >> just Saltby
SELECT sum("Rateable Value") FROM nndr_accounts WHERE Parish='Saltby'
--? Top 5 ratepayers by net charge >> what's that in total?
SELECT sum(s) FROM (SELECT sum("Net Charge") s FROM nndr_accounts GROUP BY Ratepayer ORDER BY 1 DESC LIMIT 5)
--? How much was paid in January?
--? how many valuations are under appeal
