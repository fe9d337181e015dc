-- today: 2024-09-03
CREATE TABLE _a AS SELECT i, DATE '2023-06-01'+num(i,'d',0,457)::INT d, 1+((d-DATE '2023-06-01')//42+num(i,'f',0,2))::INT f, num(i,'s',1,5) sc, [240,180,150,110,90][sc] cap, pick(i,'t',['19:30','17:00','21:45','14:15','11:00']) t, pick(i,'x',['2D','2D','3D','IMAX']) x, floor(cap*(0.05+rnd(i,'a')*0.5+(isodow(d)>5)::INT*0.25+(t='19:30')::INT*0.15))::INT a FROM range(2800) rr(i);
CREATE TABLE box_office_sessions AS SELECT 50000+i session_id, d show_date, t show_time, pick(i,'c',['Riverside','Grand Plaza','Old Town','Northgate']) cinema_name, sc screen_no, ['Iron Harbour','Paper Moons','The Long Winter','Robo Pups','Dead Signal','Wedding Season','Star Drifter','Glass Kingdom','Night Ferry','Dino Camp','The Hollow','Second Helpings','Red Horizon'][f] film_title, ['Action','Drama','Drama','Animation','Horror','Comedy','Sci-Fi','Animation','Thriller','Animation','Horror','Comedy','Action'][f] genre, ['PG-13','PG','R','G','R','PG-13','PG-13','PG','R','G','R','PG','PG-13'][f] mpaa_cert, ['Meridian','Foxglove','Atlas Pictures'][1+f%3] distributor, x "format", cap capacity, a admits, floor(a*rnd(i,'o')*0.8)::INT web_admits, CASE x WHEN '2D' THEN 11.5 WHEN '3D' THEN 14 ELSE 17.5 END::DOUBLE list_price, round(a*list_price*(0.8+rnd(i,'g')*0.2),2) gross_box_office, round(a*(3+rnd(i,'k')*4),2) concession_sales, round(gross_box_office*(0.45+f%3*0.04),2) film_rental FROM _a ORDER BY d;
--? How many tickets did we sell last month?
SELECT sum(admits) FROM box_office_sessions WHERE show_date>='2024-08-01'
--? box office by cinema this year
SELECT sum(gross_box_office) FROM box_office_sessions WHERE year(show_date)=2024 GROUP BY cinema_name
--? How many screenings did Robo Pups get?
SELECT count(*) FROM box_office_sessions WHERE film_title='Robo Pups'
--? Concession sales at Riverside in March
SELECT sum(concession_sales) FROM box_office_sessions WHERE cinema_name='Riverside' AND strftime(show_date,'%Y-%m')='2024-03'
--? average audience for an IMAX showing
SELECT avg(admits) FROM box_office_sessions WHERE format='IMAX'
--? admissions by genre
SELECT sum(admits) FROM box_office_sessions GROUP BY genre
--? How many different films have we shown this year?
SELECT count(DISTINCT film_title) FROM box_office_sessions WHERE year(show_date)=2024
--? Total ticket revenue 2023
SELECT sum(gross_box_office) FROM box_office_sessions WHERE year(show_date)=2023
--? what did we take on popcorn and drinks last month?
SELECT sum(concession_sales) FROM box_office_sessions WHERE show_date>='2024-08-01'
--? How much have we paid the studios this year?
SELECT sum(film_rental) FROM box_office_sessions WHERE year(show_date)=2024
--? which movie put the most bums on seats?
/*first*/ SELECT film_title FROM box_office_sessions GROUP BY film_title ORDER BY sum(admits) DESC
--? how many seats went empty in August?
SELECT sum(capacity-admits) FROM box_office_sessions WHERE show_date>='2024-08-01'
SELECT sum(capacity-admits) FROM box_office_sessions WHERE month(show_date)=8
--? occupancy rate by cinema
SELECT sum(admits)/sum(capacity) FROM box_office_sessions GROUP BY cinema_name
SELECT avg(admits/capacity) FROM box_office_sessions GROUP BY cinema_name
--? What share of tickets are bought online?
/*among*/ SELECT sum(web_admits)/sum(admits) FROM box_office_sessions
--? concession spend per head
SELECT sum(concession_sales)/sum(admits) FROM box_office_sessions
SELECT avg(concession_sales/admits) FROM box_office_sessions
--? monthly admissions this year
SELECT sum(admits) FROM box_office_sessions WHERE year(show_date)=2024 GROUP BY strftime(show_date,'%Y-%m')
--? Was box office higher in July 2024 than July 2023?
/*among*/ SELECT (SELECT sum(gross_box_office) FROM box_office_sessions WHERE strftime(show_date,'%Y-%m')='2024-07'), (SELECT sum(gross_box_office) FROM box_office_sessions WHERE strftime(show_date,'%Y-%m')='2023-07')
/*among*/ SELECT (SELECT sum(gross_box_office) FROM box_office_sessions WHERE strftime(show_date,'%Y-%m')='2024-07')-(SELECT sum(gross_box_office) FROM box_office_sessions WHERE strftime(show_date,'%Y-%m')='2023-07')
/*among*/ SELECT (SELECT sum(gross_box_office) FROM box_office_sessions WHERE strftime(show_date,'%Y-%m')='2024-07')/(SELECT sum(gross_box_office) FROM box_office_sessions WHERE strftime(show_date,'%Y-%m')='2023-07')-1
--? 3D vs IMAX ticket revenue
/*among*/ SELECT (SELECT sum(gross_box_office) FROM box_office_sessions WHERE format='3D'), (SELECT sum(gross_box_office) FROM box_office_sessions WHERE format='IMAX')
/*among*/ SELECT (SELECT sum(gross_box_office) FROM box_office_sessions WHERE format='3D')-(SELECT sum(gross_box_office) FROM box_office_sessions WHERE format='IMAX')
/*among*/ SELECT (SELECT sum(gross_box_office) FROM box_office_sessions WHERE format='3D')/(SELECT sum(gross_box_office) FROM box_office_sessions WHERE format='IMAX')-1
--? top 5 films by gross
SELECT film_title FROM box_office_sessions GROUP BY film_title ORDER BY sum(gross_box_office) DESC LIMIT 5
--? Which cinema sold the fewest tickets this year?
/*first*/ SELECT cinema_name FROM box_office_sessions WHERE year(show_date)=2024 GROUP BY cinema_name ORDER BY sum(admits)
--? How many tickets did we sell last month? >> just Old Town
SELECT sum(admits) FROM box_office_sessions WHERE show_date>='2024-08-01' AND cinema_name='Old Town'
--? box office by cinema this year >> and in total?
SELECT sum(gross_box_office) FROM box_office_sessions WHERE year(show_date)=2024
--? top 5 films by gross >> by concessions instead
SELECT film_title FROM box_office_sessions GROUP BY film_title ORDER BY sum(concession_sales) DESC LIMIT 5
--? How many child tickets did we sell?
--? which director's films earn the most?
