-- today: 2025-02-05
CREATE TABLE clients AS FROM (VALUES ('C01','Redline Haulage','Transport','Owen Pike',600000),('C02','Staffwise','Recruitment','Lena Fox',900000),('C03','Orion Plastics','Manufacturing','Owen Pike',750000),('C04','Greenleaf Produce','Wholesale','Tara Singh',400000),('C05','Swift Couriers','Transport','Lena Fox',250000),('C06','Anvil Engineering','Manufacturing','Tara Singh',500000),('C07','Medilocum','Recruitment','Lena Fox',650000),('C08','Baltic Timber','Wholesale','Owen Pike',300000)) t(client_ref,client_name,sector,relationship_mgr,facility_limit);
CREATE TABLE funded_invoices AS SELECT 'INV'||(60000+i) inv_no, pick(i,'c',['C02','C03','C01','C07','C06','C04','C08','C05']) client_ref, pick(i,'db',['Norco Retail','Halden Group','City Hospitals','Brightway Stores','Tern Automotive','Upland Builders','Vesta Foods']) debtor_name, DATE '2023-08-01'+num(i,'d',0,549)::INT funded_dt, funded_dt+pick(i,'t',[30,45,60]) due_dt, CASE WHEN rnd(i,'u')>0.04 AND due_dt+num(i,'p',-12,25)::INT<'2025-02-04' THEN due_dt+num(i,'p',-12,25)::INT END paid_dt, round(800+rnd(i,'v')**2*28000,2) face_value, pick(i,'a',[85,80,90]) advance_pct, round(face_value*advance_pct/100,2) advance_amt, round(face_value*(0.012+rnd(i,'f')*0.018),2) fee_amt, CASE WHEN paid_dt IS NOT NULL THEN 'Collected' WHEN due_dt<'2024-09-01' THEN 'Written Off' ELSE 'Outstanding' END inv_status, CASE WHEN inv_status='Outstanding' THEN face_value ELSE 0 END open_balance, CASE WHEN rnd(i,'di')<0.06 THEN 'Y' ELSE 'N' END disputed, CASE WHEN rnd(i,'ci')<0.4 THEN 'Y' ELSE 'N' END credit_insured FROM range(1,2401) t(i);
--? How much did we advance last month?
SELECT sum(advance_amt) FROM funded_invoices WHERE funded_dt>='2025-01-01'
--? fees by client in 2024
SELECT sum(fee_amt) FROM funded_invoices WHERE year(funded_dt)=2024 GROUP BY client_ref
--? How many invoices are outstanding?
SELECT count(*) FROM funded_invoices WHERE inv_status='Outstanding'
--? average invoice value for transport clients
SELECT avg(face_value) FROM funded_invoices JOIN clients USING(client_ref) WHERE sector='Transport'
--? Staffwise facility limit
SELECT facility_limit FROM clients WHERE client_ref='C02'
--? open balance by sector
SELECT sum(open_balance) FROM funded_invoices JOIN clients USING(client_ref) GROUP BY sector
--? How many disputed invoices does Orion have?
SELECT count(*) FROM funded_invoices WHERE client_ref='C03' AND disputed='Y'
SELECT count(*) FROM funded_invoices WHERE client_ref='C03' AND disputed='Y' AND inv_status='Outstanding'
--? Who owes us the most?
/*first*/ SELECT debtor_name FROM funded_invoices GROUP BY 1 ORDER BY sum(open_balance) DESC
/*first*/ SELECT client_name FROM funded_invoices JOIN clients USING(client_ref) GROUP BY 1 ORDER BY sum(open_balance) DESC
--? what did we earn in December
SELECT sum(fee_amt) FROM funded_invoices WHERE strftime(funded_dt,'%Y-%m')='2024-12'
--? How much bad debt have we had?
SELECT sum(face_value) FROM funded_invoices WHERE inv_status='Written Off'
SELECT sum(advance_amt) FROM funded_invoices WHERE inv_status='Written Off'
--? how long until we get our money back, on average?
SELECT avg(paid_dt-funded_dt) FROM funded_invoices
--? who looks after Baltic Timber
SELECT relationship_mgr FROM clients WHERE client_ref='C08'
--? Dispute rate by debtor
SELECT avg((disputed='Y')::INT) FROM funded_invoices GROUP BY debtor_name
--? fees as a percentage of face value
/*among*/ SELECT sum(fee_amt)/sum(face_value) FROM funded_invoices
--? What share of the open balance is insured?
/*among*/ SELECT sum(open_balance) FILTER(credit_insured='Y')/sum(open_balance) FROM funded_invoices
--? advances by quarter in 2024
SELECT sum(advance_amt) FROM funded_invoices WHERE year(funded_dt)=2024 GROUP BY quarter(funded_dt)
--? Were January fees up on a year ago?
/*among*/ SELECT sum(fee_amt) FROM funded_invoices WHERE month(funded_dt)=1 GROUP BY year(funded_dt)
--? recruitment vs manufacturing, number of invoices
/*among*/ SELECT count(*) FROM funded_invoices JOIN clients USING(client_ref) WHERE sector IN('Recruitment','Manufacturing') GROUP BY sector
--? Top 3 clients by amount advanced
SELECT client_name FROM funded_invoices JOIN clients USING(client_ref) GROUP BY 1 ORDER BY sum(advance_amt) DESC LIMIT 3
--? which relationship manager brings in the least fees
/*first*/ SELECT relationship_mgr FROM funded_invoices JOIN clients USING(client_ref) GROUP BY 1 ORDER BY sum(fee_amt)
--? How much did we advance last month? >> to Redline
SELECT sum(advance_amt) FROM funded_invoices WHERE funded_dt>='2025-01-01' AND client_ref='C01'
--? How many invoices are outstanding? >> how many of them are past due?
SELECT count(*) FROM funded_invoices WHERE inv_status='Outstanding' AND due_dt<'2025-02-05'
--? fees by client in 2024 >> altogether?
SELECT sum(fee_amt) FROM funded_invoices WHERE year(funded_dt)=2024
--? What's Norco's credit score?
--? fees in 2021
