-- today: 2024-09-16
-- offers: false
CREATE TABLE vendors AS SELECT 'V'||(10+i) vendor_code, ['Atlas Industrial','Borg Fasteners','Clearline Packaging','Delta Safety','Eastern Metals','Fenwick Office','Granite Chemicals','Hanse Technik','Ibex Tools','Juno Electronics','Koval Plastics','Lumen Supply'][i] vendor_name, ['USA','Germany','Mexico','China'][1+i%4] country, CASE WHEN i%3=0 THEN 'No' ELSE 'Yes' END preferred, [30,45,60][1+i%3] pay_terms_days FROM range(1,13) t(i);
CREATE TABLE _a AS SELECT i, pick(i,'k',[1,2,3,4,5,6,7,8]) k, DATE '2023-01-02'+num(i,'d',0,605)::INT d, d+num(i,'p',7,30)::INT p, p+num(i,'l',-7,5)::INT r, CASE WHEN rnd(i,'c')<0.05 THEN 'CANCELLED' WHEN r>DATE '2024-09-13' OR rnd(i,'o')<0.03 THEN 'OPEN' ELSE 'RECEIVED' END s, num(i,'q',5,300) q, [42.0,6.5,3.2,18.0,11.5,64.0,27.0,4.8][k]::DOUBLE lp FROM range(1,1501) t(i);
CREATE TABLE po_lines AS SELECT 'PO'||(45000+i//2) po_number, 1+i%2 line_no, 'V'||(10+num(i//2,'v',1,12)) vendor_code, pick(i//2,'b',['Kim Larkin','Joe Mancini','Tara Singh','Will Becker']) buyer, ['Steel Sheet','Hex Bolts','Cartons','Safety Gloves','Pallet Wrap','Bearings','Degreaser','Copy Paper'][k] item_desc, ['Raw Materials','MRO','Packaging','PPE','Packaging','MRO','MRO','Office'][k] spend_cat, d order_dt, p promised_dt, CASE WHEN s='RECEIVED' THEN r END received_dt, q qty_ordered, CASE WHEN s='RECEIVED' THEN CASE WHEN rnd(i,'j')<0.15 THEN ceil(q*rnd(i,'jj')*0.2)::INT ELSE 0 END END qty_rejected, lp list_price, round(lp*(0.8+rnd(i,'u')*0.2),2) unit_price, s line_status, (rnd(i,'t')<0.72)::INT on_contract FROM _a;
--? spend by category
SELECT sum(qty_ordered*unit_price) FROM po_lines GROUP BY spend_cat
SELECT sum(qty_ordered*unit_price) FROM po_lines WHERE line_status<>'CANCELLED' GROUP BY spend_cat
--? how many POs do we have in total
SELECT count(DISTINCT po_number) FROM po_lines
--? value of open lines
SELECT sum(qty_ordered*unit_price) FROM po_lines WHERE line_status='OPEN'
--? avg unit price for bearings this year
SELECT avg(unit_price) FROM po_lines WHERE item_desc='Bearings' AND year(order_dt)=2024
SELECT sum(unit_price*qty_ordered)/sum(qty_ordered) FROM po_lines WHERE item_desc='Bearings' AND year(order_dt)=2024
--? payment terms for Ibex
SELECT pay_terms_days FROM vendors WHERE vendor_name='Ibex Tools'
--? cancelled lines per buyer
SELECT count(*) FROM po_lines WHERE line_status='CANCELLED' GROUP BY buyer
--? which suppliers are in germany
SELECT vendor_name FROM vendors WHERE country='Germany'
--? how many gloves did we order in 2023
SELECT sum(qty_ordered) FROM po_lines WHERE item_desc='Safety Gloves' AND year(order_dt)=2023
SELECT sum(qty_ordered) FROM po_lines WHERE item_desc='Safety Gloves' AND year(order_dt)=2023 AND line_status<>'CANCELLED'
--? how much have we saved against list
SELECT sum(qty_ordered*(list_price-unit_price)) FROM po_lines
SELECT sum(qty_ordered*(list_price-unit_price)) FROM po_lines WHERE line_status<>'CANCELLED'
--? lead time by supplier
SELECT avg(received_dt-order_dt) FROM po_lines GROUP BY vendor_code
--? how many deliveries turned up late
SELECT count(*) FROM po_lines WHERE received_dt>promised_dt
--? how much do we buy from china in dollars
SELECT sum(qty_ordered*unit_price) FROM po_lines JOIN vendors USING(vendor_code) WHERE country='China'
SELECT sum(qty_ordered*unit_price) FROM po_lines JOIN vendors USING(vendor_code) WHERE country='China' AND line_status<>'CANCELLED'
--? who sells us steel the cheapest
/*first*/ SELECT vendor_name FROM po_lines JOIN vendors USING(vendor_code) WHERE item_desc='Steel Sheet' GROUP BY 1 ORDER BY avg(unit_price)
/*first*/ SELECT vendor_name FROM po_lines JOIN vendors USING(vendor_code) WHERE item_desc='Steel Sheet' GROUP BY 1 ORDER BY sum(unit_price*qty_ordered)/sum(qty_ordered)
--? how many lines should have arrived by now but havent
SELECT count(*) FROM po_lines WHERE line_status='OPEN' AND promised_dt<DATE '2024-09-16'
--? on time delivery rate
/*among*/ SELECT avg((received_dt<=promised_dt)::INT) FROM po_lines
--? what % of spend is off contract
/*among*/ SELECT sum(qty_ordered*unit_price*(1-on_contract))/sum(qty_ordered*unit_price) FROM po_lines
/*among*/ SELECT sum(qty_ordered*unit_price*(1-on_contract))/sum(qty_ordered*unit_price) FROM po_lines WHERE line_status<>'CANCELLED'
--? reject rate by item
SELECT sum(qty_rejected)/sum(qty_ordered) FROM po_lines WHERE line_status='RECEIVED' GROUP BY item_desc
SELECT sum(qty_rejected)/sum(qty_ordered) FROM po_lines GROUP BY item_desc
--? share of Tara's lines placed with preferred vendors
/*among*/ SELECT avg((preferred='Yes')::INT) FROM po_lines JOIN vendors USING(vendor_code) WHERE buyer='Tara Singh'
--? do preferred suppliers deliver faster than the rest
/*among*/ SELECT avg(received_dt-order_dt) FROM po_lines JOIN vendors USING(vendor_code) GROUP BY preferred
--? are we paying more per carton this year than last
/*among*/ SELECT avg(unit_price) FROM po_lines WHERE item_desc='Cartons' GROUP BY year(order_dt)
/*among*/ SELECT sum(unit_price*qty_ordered)/sum(qty_ordered) FROM po_lines WHERE item_desc='Cartons' GROUP BY year(order_dt)
--? atlas vs borg on rejected units
/*among*/ SELECT sum(qty_rejected) FROM po_lines WHERE vendor_code IN ('V11','V12') GROUP BY vendor_code
--? top 5 vendors by spend
SELECT vendor_name FROM po_lines JOIN vendors USING(vendor_code) GROUP BY 1 ORDER BY sum(qty_ordered*unit_price) DESC LIMIT 5
SELECT vendor_name FROM po_lines JOIN vendors USING(vendor_code) WHERE line_status<>'CANCELLED' GROUP BY 1 ORDER BY sum(qty_ordered*unit_price) DESC LIMIT 5
--? which supplier is late most often
/*first*/ SELECT vendor_name FROM po_lines JOIN vendors USING(vendor_code) GROUP BY 1 ORDER BY avg((received_dt>promised_dt)::INT) DESC
/*first*/ SELECT vendor_name FROM po_lines JOIN vendors USING(vendor_code) GROUP BY 1 ORDER BY sum((received_dt>promised_dt)::INT) DESC
--? which buyer gets the best percentage discount off list
/*first*/ SELECT buyer FROM po_lines GROUP BY 1 ORDER BY avg(1-unit_price/list_price) DESC
/*first*/ SELECT buyer FROM po_lines GROUP BY 1 ORDER BY sum(unit_price*qty_ordered)/sum(list_price*qty_ordered)
--? order value trend by month this year, excluding cancelled
SELECT sum(qty_ordered*unit_price) FROM po_lines WHERE year(order_dt)=2024 AND line_status<>'CANCELLED' GROUP BY month(order_dt)
--? value of received lines by buyer >> packaging only
SELECT sum(qty_ordered*unit_price) FROM po_lines WHERE line_status='RECEIVED' AND spend_cat='Packaging' GROUP BY buyer
--? how many lines did we order last month >> how many of them are still open
SELECT count(*) FROM po_lines WHERE strftime(order_dt,'%Y-%m')='2024-08' AND line_status='OPEN'
--? units rejected by vendor >> just the worst one
/*first*/ SELECT vendor_name FROM po_lines JOIN vendors USING(vendor_code) GROUP BY 1 ORDER BY sum(qty_rejected) DESC
--? what are we paying in freight
--? which contracts expire this year
